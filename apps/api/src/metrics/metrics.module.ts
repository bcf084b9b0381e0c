import { Module } from '@nestjs/common';
import { LiveModule } from '../live/live.module';
import { MatchesModule } from '../matches/matches.module';
import { Metrics } from './metrics';
import { MetricsController } from './metrics.controller';

@Module({
  imports: [LiveModule, MatchesModule],
  controllers: [MetricsController],
  providers: [Metrics],
})
export class MetricsModule {}
