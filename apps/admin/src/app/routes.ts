import type { Route, Routes } from '@angular/router';
import { AuditPage } from './audit/audit-page';
import { SetupPage } from './entry/setup-page';
import { StaffOnly } from './entry/staff-only';
import { InspectorPage } from './matches/inspector-page';
import { MatchesPage } from './matches/matches-page';
import { OverviewPage } from './overview/overview-page';
import { PlayerPage } from './players/player-page';
import { PlayersPage } from './players/players-page';
import { ReportPage } from './reports/report-page';
import { ReportsPage } from './reports/reports-page';

function page(path: string, name: string, component: Route['component']): Route {
  return { path, component, title: `${name} · Battleship admin` };
}

export const ROUTES: Routes = [
  page('setup', 'Set up', SetupPage),
  {
    path: '',
    component: StaffOnly,
    children: [
      page('', 'Overview', OverviewPage),
      page('players', 'Players', PlayersPage),
      page('players/:id', 'Player', PlayerPage),
      page('reports', 'Reports', ReportsPage),
      page('reports/:id', 'Report', ReportPage),
      page('matches', 'Matches', MatchesPage),
      page('matches/:id', 'Match', InspectorPage),
      page('audit', 'Audit', AuditPage),
    ],
  },
  { path: '**', redirectTo: '' },
];
