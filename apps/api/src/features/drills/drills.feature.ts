import { Module } from '@nestjs/common';
import { In } from 'typeorm';
import type { Feature } from '../../play/feature';
import { InsightsModule } from '../insights/insights.feature';
import { bestScoreOf, mergeBestRuns } from './best-runs';
import { DRILL_TABLES, DrillProgressRow } from './drill.entity';
import { DrillsController } from './drills.controller';
import { CreateDrills1799300200000 } from './migrations/1799300200000-create-drills';

@Module({ imports: [InsightsModule], controllers: [DrillsController] })
class DrillsModule {}

export const DRILLS: Feature = {
  module: DrillsModule,
  entities: DRILL_TABLES,
  migrations: [CreateDrills1799300200000],
  playerData: {
    async merge(manager, from, to) {
      // A shot has one shooter, so the account has no progress at any drill of the guest's.
      await manager.update(DrillProgressRow, { playerId: from }, { playerId: to });
      await mergeBestRuns(manager, from, to);
    },
    async erase(manager, playerId) {
      for (const table of DRILL_TABLES) await manager.delete(table, { playerId });
    },
    async clear(manager, playerIds) {
      for (const table of DRILL_TABLES) await manager.delete(table, { playerId: In(playerIds) });
    },
    async export(manager, playerId) {
      const order = { answeredAt: 'ASC', matchId: 'ASC', version: 'ASC' } as const;
      const rows = await manager.find(DrillProgressRow, { where: { playerId }, order });
      return {
        drills: rows.map(({ matchId, version, answers, streak, answeredAt, dueAt }) => ({
          matchId,
          version,
          answers,
          streak,
          answeredAt,
          dueAt,
        })),
        bestRunScore: await bestScoreOf(manager, playerId),
      };
    },
  },
};
