import type { Routes } from '@angular/router';

/** All under `/tournaments`. */
export const TOURNAMENT_ROUTES: Routes = [
  {
    path: ':id/screen',
    loadComponent: async () => (await import('./screen/screen-page')).TournamentScreenPage,
  },
];
