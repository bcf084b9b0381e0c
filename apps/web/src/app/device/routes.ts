import type { CanMatchFn, Routes } from '@angular/router';
import type { SavedMatch } from '@battleship/match-client/saved';
import { MatchPage } from '../match/match-page';
import { MatchSource } from '../match/match-source';
import { PassPage } from '../pass-and-play/pass-page';
import { DeviceListPage } from './device-list-page';
import { DeviceReplayPage } from './device-replay-page';
import { DeviceSource } from './device-source';
import { findSaved } from './saved-list';
import { UnreadablePage } from './unreadable-page';

// One download starts a match and shows it, so that none is opened whose page cannot be fetched.
export { PlayersDialog } from '../pass-and-play/players-dialog';
export { openIfServerIsAway, openOnDevice } from './open-on-device';

/** Each kind has its own page, which would show the wrong person a fleet if it were given the other kind. */
function isOfKind(kind: SavedMatch['kind']): CanMatchFn {
  return async (_, [id]) => {
    const saved = await findSaved(id?.path ?? '');
    return saved.ok && saved.value.kind === kind;
  };
}

/** All under `/local`. */
export const DEVICE_ROUTES: Routes = [
  {
    path: '',
    pathMatch: 'full',
    component: DeviceListPage,
  },
  {
    path: ':id/replay',
    component: DeviceReplayPage,
  },
  {
    path: ':id',
    canMatch: [isOfKind('ai')],
    providers: [{ provide: MatchSource, useClass: DeviceSource }],
    component: MatchPage,
  },
  {
    path: ':id',
    canMatch: [isOfKind('pass')],
    providers: [{ provide: MatchSource, useClass: DeviceSource }],
    component: PassPage,
  },
  {
    path: ':id',
    component: UnreadablePage,
  },
];
