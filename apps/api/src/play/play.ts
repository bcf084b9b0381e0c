import { Module } from '@nestjs/common';
import { AiPool } from './ai/ai-pool';
import { Dealer } from './ai/dealer';
import { ClockedDuels } from './commands/clocked-duels';
import { Contexts } from './commands/contexts';
import { MatchesService } from './commands/matches.service';
import { Openings } from './commands/openings';
import { withPresentPlayers } from './commands/present-players';
import { Recorder } from './commands/recorder';
import { openAnnouncedRematch } from './commands/rematches';
import { Resignations } from './commands/resignations';
import { Embargo } from './embargo';
import type { Feature } from './feature';
import { AimGateway } from './gateways/aim.gateway';
import { ConnectionGateway } from './gateways/connection.gateway';
import { NewsGateway } from './gateways/news.gateway';
import { PeerFollower } from './gateways/peer-follower';
import { PlayGateway } from './gateways/play.gateway';
import { SignalsGateway } from './gateways/signals.gateway';
import { SuggestionsGateway } from './gateways/suggestions.gateway';
import { MatchCache } from './log/match-cache';
import { AdmiralsMemory } from './memory/admirals-memory';
import { PastMatches } from './memory/past-matches';
import { MendParties1798600200000 } from './migrations/1798600200000-mend-parties';
import { NameSkirmishes1798700110000 } from './migrations/1798700110000-name-skirmishes';
import { AddSlowMatches1798900100000 } from './migrations/1798900100000-add-slow-matches';
import { AddSides1799200100000 } from './migrations/1799200100000-add-sides';
import { Online } from './online';
import { Presence } from './presence';
import { MATCHES_CHECK } from './read-models/check-matches';
import { MatchRow, SeatRow } from './read-models/match.entity';
import { mergeSeats } from './read-models/read-models';
import { CaptainNameRow } from './rooms/captain-name.entity';
import { RoomCodeRow } from './rooms/room-code.entity';
import { AiPacer } from './scheduling/ai-pacer';
import { DueTimes, storeDueTimes } from './scheduling/due-times';
import { EmptyRooms, scheduleLookAtEmptyRoom } from './scheduling/empty-rooms';
import { followFinishOnCode, Sweeper } from './scheduling/sweeper';
import { TurnScheduler } from './scheduling/turn-scheduler';
import { Broadcaster } from './sockets/broadcaster';

const OFFERED = [
  ClockedDuels,
  Dealer,
  Embargo,
  MatchesService,
  MatchCache,
  Online,
  Openings,
  Presence,
  Resignations,
  Sweeper,
  ConnectionGateway,
  PlayGateway,
  SignalsGateway,
];

/** A feature's module imports this one to act on matches. */
@Module({
  providers: [
    ...OFFERED,
    Contexts,
    Recorder,
    AiPool,
    AdmiralsMemory,
    PastMatches,
    Broadcaster,
    TurnScheduler,
    AiPacer,
    DueTimes,
    EmptyRooms,
    PeerFollower,
    AimGateway,
    SuggestionsGateway,
    NewsGateway,
  ],
  exports: OFFERED,
})
export class PlayModule {}

export const PLAY: Feature = {
  module: PlayModule,
  entities: [MatchRow, SeatRow, RoomCodeRow, CaptainNameRow],
  migrations: [
    MendParties1798600200000,
    NameSkirmishes1798700110000,
    AddSlowMatches1798900100000,
    AddSides1799200100000,
  ],
  amendments: [withPresentPlayers],
  jointProjections: [storeDueTimes],
  projections: [scheduleLookAtEmptyRoom, followFinishOnCode, openAnnouncedRematch],
  checks: [MATCHES_CHECK],
  playerData: {
    async merge(manager, from, to) {
      await mergeSeats(manager, from, to);
      await manager.update(CaptainNameRow, { playerId: from }, { playerId: to });
    },
    erase: (manager, playerId) => manager.delete(CaptainNameRow, { playerId }),
    export: async (manager, playerId) => ({
      partyNames: await manager.findBy(CaptainNameRow, { playerId }),
    }),
    traces: [
      ['seats', 'player_id'],
      ['matches', 'screen_id'],
    ],
  },
};
