import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { PlayModule } from '../../play/play';
import { BranchesByAddress } from './branches-by-address';
import { ReplaysController } from './replays.controller';
import { ReviewThreadModule } from './review-thread';
import { Reviews } from './reviews';

@Module({
  imports: [PlayModule, ReviewThreadModule],
  controllers: [ReplaysController],
  providers: [Reviews, BranchesByAddress],
})
class ReplaysModule {}

export const REPLAYS: Feature = { module: ReplaysModule };
