import { Module } from '@nestjs/common';
import { In } from 'typeorm';
import type { Feature } from '../../play/feature';
import { mergeLastLayouts, rememberDeployed } from './last-layouts';
import { LAYOUT_TABLES } from './layout.entity';
import { LayoutsController } from './layouts.controller';
import { CreateLayouts1798700100000 } from './migrations/1798700100000-create-layouts';
import { layoutsOf } from './own-layouts';
import { mergeSavedLayouts } from './saved-layouts';

@Module({ controllers: [LayoutsController] })
class LayoutsModule {}

export const LAYOUTS: Feature = {
  module: LayoutsModule,
  entities: LAYOUT_TABLES,
  migrations: [CreateLayouts1798700100000],
  projections: [rememberDeployed],
  playerData: {
    async merge(manager, from, to) {
      await mergeSavedLayouts(manager, from, to);
      await mergeLastLayouts(manager, from, to);
    },
    async erase(manager, playerId) {
      for (const table of LAYOUT_TABLES) await manager.delete(table, { playerId });
    },
    async clear(manager, playerIds) {
      for (const table of LAYOUT_TABLES) await manager.delete(table, { playerId: In(playerIds) });
    },
    async export(manager, playerId) {
      const { saved, last } = await layoutsOf(manager, playerId);
      return { savedLayouts: saved, lastLayouts: last };
    },
  },
};
