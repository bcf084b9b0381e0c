import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { PlayModule } from '../../play/play';
import { BackupsModule } from '../backups/backups.feature';
import { AdminHealthController } from './admin-health.controller';
import { Backlog } from './backlog';
import { Checkup } from './checkup';
import { HealthController } from './health.controller';
import { LastVerifyRow, ServerReportRow } from './health.entity';
import { CreateHealth1799500200000 } from './migrations/1799500200000-create-health';
import { Rounds } from './rounds';
import { ServerReports } from './server-reports';

@Module({
  imports: [PlayModule, BackupsModule],
  controllers: [HealthController, AdminHealthController],
  providers: [ServerReports, Backlog, Rounds, Checkup],
})
class HealthModule {}

export const HEALTH: Feature = {
  module: HealthModule,
  entities: [ServerReportRow, LastVerifyRow],
  migrations: [CreateHealth1799500200000],
};
