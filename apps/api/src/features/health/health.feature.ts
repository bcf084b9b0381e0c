import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { HealthController } from './health.controller';

@Module({ controllers: [HealthController] })
class HealthModule {}

export const HEALTH: Feature = { module: HealthModule };
