import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { PlayModule } from '../../play/play';
import { AccountsModule } from '../accounts/accounts.feature';
import { TournamentsModule } from '../tournaments/tournaments.feature';
import { AuditController } from './audit/audit.controller';
import { AuditRow } from './audit/audit.entity';
import { ClassAccounts } from './class/class-accounts';
import { ClassController } from './class/class.controller';
import { FirstAdmin } from './first-admin';
import { Careers } from './matches/careers';
import { Inspector } from './matches/inspector';
import { AdminMatchesController } from './matches/matches.controller';
import { Rulings } from './matches/rulings';
import { CreateSetupLinks1799500400000 } from './migrations/1799500400000-create-setup-links';
import { OverviewController } from './overview.controller';
import { PlayerActionsController } from './players/actions.controller';
import { PlayerActions } from './players/player-actions';
import { AdminPlayersController } from './players/players.controller';
import { SetupLinkRow } from './setup-link.entity';
import { StaffNoteRow } from './players/staff-note.entity';
import { ReportDecisions } from './reports/report-decisions';
import { AdminReportsController } from './reports/reports.controller';
import { AdminSettingsController } from './settings/settings.controller';
import { SetupController } from './setup.controller';
import { AdminTournamentsController } from './tournaments/tournaments.controller';

@Module({
  imports: [PlayModule, AccountsModule, TournamentsModule],
  controllers: [
    SetupController,
    OverviewController,
    AdminPlayersController,
    PlayerActionsController,
    ClassController,
    AdminMatchesController,
    AdminReportsController,
    AdminTournamentsController,
    AdminSettingsController,
    AuditController,
  ],
  providers: [
    ClassAccounts,
    FirstAdmin,
    PlayerActions,
    Inspector,
    Rulings,
    Careers,
    ReportDecisions,
  ],
})
class AdminModule {}

export const ADMIN: Feature = {
  module: AdminModule,
  entities: [AuditRow, StaffNoteRow, SetupLinkRow],
  migrations: [CreateSetupLinks1799500400000],
  playerData: {
    merge: (manager, from, to) =>
      manager.update(StaffNoteRow, { playerId: from }, { playerId: to }),
    erase: (manager, playerId) => manager.delete(StaffNoteRow, { playerId }),
    traces: [['audit_entries', 'player_id']],
  },
};
