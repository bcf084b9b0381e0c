import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { ReviewThreadModule } from '../replays/review-thread';
import { FIGURES_CHECK } from './cache/check-figures';
import { followResults } from './cache/follow-results';
import { FIGURES_OF_PLAYERS } from './cache/player-data';
import { InsightsController } from './insights.controller';
import { FiguresDueRow, FiguresRow, WorstShotRow } from './insights.entity';
import { CreateFigures1799300100000 } from './migrations/1799300100000-create-figures';
import { Figuring } from './work/figuring';

@Module({
  imports: [ReviewThreadModule],
  controllers: [InsightsController],
  providers: [Figuring],
  exports: [Figuring],
})
export class InsightsModule {}

export const INSIGHTS: Feature = {
  module: InsightsModule,
  entities: [FiguresRow, WorstShotRow, FiguresDueRow],
  migrations: [CreateFigures1799300100000],
  projections: [followResults],
  checks: [FIGURES_CHECK],
  playerData: FIGURES_OF_PLAYERS,
};
