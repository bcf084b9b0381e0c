import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { PlayModule } from '../../play/play';
import { mergeLastLayouts, rememberDeployed } from './last-layouts';
import { LAYOUT_TABLES } from './layout.entity';
import { LayoutsController } from './layouts.controller';
import { CreateLayouts1798700100000 } from './migrations/1798700100000-create-layouts';
import { layoutsOf } from './own-layouts';
import { OwnerlessLayouts } from './ownerless-layouts';
import { mergeSavedLayouts } from './saved-layouts';

@Module({ imports: [PlayModule], controllers: [LayoutsController], providers: [OwnerlessLayouts] })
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
    async export(manager, playerId) {
      const { saved, last } = await layoutsOf(manager, playerId);
      return { savedLayouts: saved, lastLayouts: last };
    },
  },
};
