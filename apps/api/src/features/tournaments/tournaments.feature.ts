import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { PlayModule } from '../../play/play';
import { TOURNAMENTS_CHECK } from './checks/check-tournaments';
import { TournamentCache } from './log/tournament-cache';
import { TournamentTurns } from './log/tournament-turns';
import {
  EntrantNameRow,
  EntrantRow,
  QueuedCommandRow,
  TournamentEventRow,
  TournamentMatchRow,
  TournamentRow,
} from './log/tournament.entity';
import { CreateTournaments1799000100000 } from './migrations/1799000100000-create-tournaments';
import { TOURNAMENT_DATA } from './players/player-data';
import { reportVoid } from './results/report-void';
import { TournamentResultsController } from './results/results.controller';
import { Entering } from './routes/entering';
import { Hosting } from './routes/hosting';
import { TournamentActionsController } from './routes/tournament-actions.controller';
import { TournamentViewsController } from './routes/tournament-views.controller';
import { Conductor } from './running/conductor';
import { MatchOpener } from './running/match-opener';
import { reportResult } from './running/report-result';
import { SwissThread } from './running/swiss-thread';
import { Tournaments } from './running/tournaments';
import { TournamentsGateway } from './running/tournaments.gateway';
import { MyTournamentList } from './views/my-tournaments';
import { TournamentViews } from './views/tournament-views';

@Module({
  imports: [PlayModule],
  controllers: [
    TournamentActionsController,
    TournamentViewsController,
    TournamentResultsController,
  ],
  providers: [
    Conductor,
    Entering,
    Hosting,
    MatchOpener,
    MyTournamentList,
    SwissThread,
    TournamentCache,
    Tournaments,
    TournamentsGateway,
    TournamentTurns,
    TournamentViews,
  ],
  exports: [Tournaments, TournamentViews],
})
export class TournamentsModule {}

export const TOURNAMENTS: Feature = {
  module: TournamentsModule,
  entities: [
    TournamentEventRow,
    TournamentRow,
    EntrantRow,
    EntrantNameRow,
    TournamentMatchRow,
    QueuedCommandRow,
  ],
  migrations: [CreateTournaments1799000100000],
  projections: [reportResult, reportVoid],
  checks: [TOURNAMENTS_CHECK],
  playerData: TOURNAMENT_DATA,
};
