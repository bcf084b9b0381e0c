import type { Injector } from '@angular/core';
import { accept, type MatchRequest, type Result } from '@battleship/engine/plain';
import { deviceText } from '@battleship/words';
import { Account } from '../account/account';
import { Reachability } from '../network/reachability';
import { lastOpenedIn } from '../play/last-opened';
import { DeviceMatches } from './device-matches';
import { findSaved } from './saved-list';

const lastOpened = lastOpenedIn('battleship.opened.device');

/**
 * Opens a match against the AI on this device, and gives its address. As with the server's, it goes
 * back to the last one instead if that was the same and never began.
 */
export async function openOnDevice(
  injector: Injector,
  wanted: MatchRequest,
): Promise<Result<string>> {
  const [last, request] = [lastOpened.read(), JSON.stringify(wanted)];
  const matches = injector.get(DeviceMatches);
  if (last?.request === request) {
    const saved = await findSaved(last.id);
    const isUnbegun = saved.ok && saved.value.phase === 'placement';
    if (isUnbegun && (await matches.read(last.id)).ok) return accept(`/local/${last.id}`);
  }
  const names = [injector.get(Account).player()?.name ?? deviceText('player')];
  const opened = await matches.open({ kind: 'ai', request: wanted, names });
  if (!opened.ok) return opened;
  lastOpened.write({ id: opened.value, request });
  return accept(`/local/${opened.value}`);
}

/** One request that failed proves little: its reply may have been lost, or a proxy may have refused it. */
async function isServerAway(injector: Injector): Promise<boolean> {
  if (injector.get(Reachability).isOffline()) return true;
  const health = await injector.get(Account).http.health();
  return !health.ok && health.code === 'unreachable';
}

/** In place of a match on the server. Gives nothing if that is there after all, or the worker is not. */
export async function openIfServerIsAway(
  injector: Injector,
  wanted: MatchRequest,
): Promise<Result<string> | undefined> {
  if (!(await isServerAway(injector))) return undefined;
  const opened = await openOnDevice(injector, wanted);
  return !opened.ok && opened.code === 'not-loaded' ? undefined : opened;
}
