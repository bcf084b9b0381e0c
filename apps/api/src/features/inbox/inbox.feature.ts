import { Module } from '@nestjs/common';
import { In } from 'typeorm';
import type { Feature } from '../../play/feature';
import { PlayModule } from '../../play/play';
import { PeopleModule } from '../people/people.feature';
import { BlockedOffers } from './blocked-offers';
import { retract } from './delivery';
import { InboxController } from './inbox.controller';
import { InboxRow } from './inbox.entity';
import { InboxGateway } from './inbox.gateway';
import { inboxOf } from './items';
import { mergeInboxes } from './merge-inboxes';
import { CreateInbox1798800200000 } from './migrations/1798800200000-create-inbox';
import { MoveNewsToInbox1798800210000 } from './migrations/1798800210000-move-news-to-inbox';
import { followResult } from './missed-results';
import { OpenedMatches } from './opened-matches';
import { followRematchOffer, removeOffersFrom } from './rematch-offers';
import { tellOfRewindOrEnding } from './staff-word';

@Module({
  imports: [PlayModule, PeopleModule],
  controllers: [InboxController],
  providers: [BlockedOffers, InboxGateway, OpenedMatches],
})
class InboxModule {}

export const INBOX: Feature = {
  module: InboxModule,
  entities: [InboxRow],
  migrations: [CreateInbox1798800200000, MoveNewsToInbox1798800210000],
  projections: [followResult, tellOfRewindOrEnding, followRematchOffer],
  playerData: {
    merge: mergeInboxes,
    async erase(manager, playerId) {
      await manager.delete(InboxRow, { playerId });
      await removeOffersFrom(manager, playerId);
      // Word of a bot's names is in its owner's inbox.
      await retract(manager, 'renamed', playerId);
    },
    clear: (manager, playerIds) => manager.delete(InboxRow, { playerId: In(playerIds) }),
    shutOut: (manager, playerId) => removeOffersFrom(manager, playerId),
    export: async (manager, playerId) => ({ inbox: (await inboxOf(manager, playerId)).items }),
  },
};
