import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { PlayModule } from '../../play/play';
import { QuickMatchGateway } from './quick-match.gateway';
import { SeekGuards } from './seek-guards';
import { SeekQueue, endSearchesOfDuel } from './seek-queue';
import { SeekRow } from './seek.entity';

@Module({ imports: [PlayModule], providers: [QuickMatchGateway, SeekQueue, SeekGuards] })
class QuickMatchModule {}

export const QUICK_MATCHES: Feature = {
  module: QuickMatchModule,
  entities: [SeekRow],
  projections: [endSearchesOfDuel],
};
