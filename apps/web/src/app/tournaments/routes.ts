import type { Routes } from '@angular/router';

/** All under `/tournaments`. */
export const TOURNAMENT_ROUTES: Routes = [
  {
    path: '',
    pathMatch: 'full',
    loadComponent: async () => (await import('./list/tournaments-page')).TournamentsPage,
  },
  {
    path: 'new',
    loadComponent: async () => (await import('./hosting/new-tournament-page')).NewTournamentPage,
  },
  {
    path: ':id',
    loadComponent: async () => (await import('./page/tournament-page')).TournamentPage,
  },
  {
    path: ':id/settings',
    loadComponent: async () => (await import('./hosting/settings-page')).TournamentSettingsPage,
  },
  {
    path: ':id/screen',
    loadComponent: async () => (await import('./screen/screen-page')).TournamentScreenPage,
  },
];
