import type { CanMatchFn, Routes } from '@angular/router';
import type { SavedMatch } from '@battleship/match-client/saved';
import { MatchPage } from '../match/match-page';
import { MatchSource } from '../match/match-source';
import { DeviceSource } from './device-source';
import { findSaved } from './saved-list';

/** Each kind has its own page. One that cannot be read goes to that of `ai`, which says why. */
function isOfKind(kind: SavedMatch['kind']): CanMatchFn {
  return async (_, [id]) => {
    const saved = await findSaved(id?.path ?? '');
    return (saved.ok ? saved.value.kind : 'ai') === kind;
  };
}

/** All under `/local`. */
export const DEVICE_ROUTES: Routes = [
  {
    path: '',
    pathMatch: 'full',
    loadComponent: async () => (await import('./device-list-page')).DeviceListPage,
  },
  {
    path: ':id/replay',
    loadComponent: async () => (await import('./device-replay-page')).DeviceReplayPage,
  },
  {
    path: ':id',
    canMatch: [isOfKind('ai')],
    providers: [{ provide: MatchSource, useClass: DeviceSource }],
    component: MatchPage,
  },
];
