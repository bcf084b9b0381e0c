import type { Routes } from '@angular/router';
import { HomePage } from './home/home-page';

export const ROUTES: Routes = [
  { path: '', component: HomePage },
  { path: 'match/:id', loadComponent: async () => (await import('./match/match-page')).MatchPage },
  { path: '**', redirectTo: '' },
];
