import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { PlayModule } from '../../play/play';
import { Metrics } from './metrics';
import { MetricsController } from './metrics.controller';

@Module({ imports: [PlayModule], controllers: [MetricsController], providers: [Metrics] })
class MetricsModule {}

export const METRICS: Feature = { module: MetricsModule };
