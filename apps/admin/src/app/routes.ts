import type { Route, Routes } from '@angular/router';
import type { PlainKey } from '@battleship/words';
import { adminText } from '@battleship/words/admin/shell';
import { AuditPage } from './audit/audit-page';
import { ClassPage } from './class/class-page';
import { SetupPage } from './entry/setup-page';
import { StaffOnly } from './entry/staff-only';
import { HealthPage } from './health/health-page';
import { InspectorPage } from './matches/inspector-page';
import { MatchesPage } from './matches/matches-page';
import { OverviewPage } from './overview/overview-page';
import { PlayerPage } from './players/player-page';
import { PlayersPage } from './players/players-page';
import { ReportPage } from './reports/report-page';
import { ReportsPage } from './reports/reports-page';
import { SettingsPage } from './settings/settings-page';
import { TournamentsPage } from './tournaments/tournaments-page';

function page(
  path: string,
  name: PlainKey<typeof adminText>,
  component: Route['component'],
): Route {
  return { path, component, title: () => adminText(name) };
}

export const ROUTES: Routes = [
  page('setup', 'setUp', SetupPage),
  {
    path: '',
    component: StaffOnly,
    children: [
      page('', 'overview', OverviewPage),
      page('players', 'players', PlayersPage),
      {
        ...page('players/new', 'classAccounts', ClassPage),
        canDeactivate: [(shown: ClassPage | null) => shown?.mayLeave() ?? true],
      },
      page('players/:id', 'player', PlayerPage),
      page('reports', 'reports', ReportsPage),
      page('reports/:id', 'report', ReportPage),
      page('matches', 'matches', MatchesPage),
      page('matches/:id', 'match', InspectorPage),
      page('tournaments', 'tournaments', TournamentsPage),
      page('audit', 'audit', AuditPage),
      page('settings', 'settings', SettingsPage),
      page('health', 'health', HealthPage),
    ],
  },
  { path: '**', redirectTo: '' },
];
