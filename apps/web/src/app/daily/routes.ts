import type { Routes } from '@angular/router';

/** All under `/daily`. */
export const DAILY_ROUTES: Routes = [
  {
    path: '',
    pathMatch: 'full',
    loadComponent: async () => (await import('./days/daily-page')).DailyPage,
  },
  { path: ':date', loadComponent: async () => (await import('./days/day-page')).DayPage },
];
