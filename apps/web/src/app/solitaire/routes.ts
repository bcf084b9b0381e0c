import type { Route, Routes } from '@angular/router';

const making: Route = {
  loadComponent: async () => (await import('./choose/making-page')).MakingPage,
};

/** All under `/solitaire`. */
export const SOLITAIRE_ROUTES: Routes = [
  {
    path: '',
    pathMatch: 'full',
    loadComponent: async () => (await import('./choose/solitaire-page')).SolitairePage,
  },
  { path: 'new', ...making },
  { path: 'daily', data: { isDaily: true }, ...making },
  { path: 'daily/:date', data: { isDaily: true }, ...making },
  {
    path: 'p/:code',
    loadComponent: async () => (await import('./play/puzzle-page')).PuzzlePage,
  },
  { path: '**', redirectTo: '' },
];
