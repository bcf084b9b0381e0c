import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { PlayModule } from '../../play/play';
import { AddQueues1798800400000 } from './migrations/1798800400000-add-queues';
import { QuickMatchGateway } from './quick-match.gateway';
import { SeekGuards } from './seek-guards';
import { SeekQueue, endSearchesOf, endSearchesOfDuels } from './seek-queue';
import { SeekRow } from './seek.entity';

@Module({ imports: [PlayModule], providers: [QuickMatchGateway, SeekQueue, SeekGuards] })
class QuickMatchModule {}

export const QUICK_MATCHES: Feature = {
  module: QuickMatchModule,
  entities: [SeekRow],
  migrations: [AddQueues1798800400000],
  jointProjections: [endSearchesOfDuels],
  playerData: { merge: endSearchesOf, erase: endSearchesOf, shutOut: endSearchesOf },
};
