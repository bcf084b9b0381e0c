import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { reportsBy } from './own-reports';
import { ReportRow } from './report.entity';
import { ReportsController } from './reports.controller';
import { ReportsService } from './reports.service';

@Module({ controllers: [ReportsController], providers: [ReportsService] })
class ReportsModule {}

export const REPORTS: Feature = {
  module: ReportsModule,
  entities: [ReportRow],
  playerData: {
    async merge(manager, from, to) {
      await manager.update(ReportRow, { playerId: from }, { playerId: to });
      await manager.update(ReportRow, { reporterId: from }, { reporterId: to });
    },
    export: reportsBy,
    traces: [
      ['reports', 'player_id'],
      ['reports', 'reporter_id'],
    ],
  },
};
