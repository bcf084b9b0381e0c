import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { LiveModule } from '../live/live.module';
import { MatchesModule } from '../matches/matches.module';
import { AuditController } from './audit/audit.controller';
import { FirstAdmin } from './first-admin';
import { Careers } from './matches/careers';
import { Inspector } from './matches/inspector';
import { AdminMatchesController } from './matches/matches.controller';
import { Rulings } from './matches/rulings';
import { OverviewController } from './overview.controller';
import { PlayerActionsController } from './players/actions.controller';
import { PlayerActions } from './players/player-actions';
import { AdminPlayersController } from './players/players.controller';
import { ReportDesk } from './reports/report-desk';
import { AdminReportsController } from './reports/reports.controller';
import { SetupController } from './setup.controller';

@Module({
  imports: [AccountsModule, MatchesModule, LiveModule],
  controllers: [
    SetupController,
    OverviewController,
    AdminPlayersController,
    PlayerActionsController,
    AdminMatchesController,
    AdminReportsController,
    AuditController,
  ],
  providers: [FirstAdmin, PlayerActions, Inspector, Rulings, Careers, ReportDesk],
})
export class AdminModule {}
