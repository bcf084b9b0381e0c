import { accept, type Result } from '@battleship/engine/plain';
import type { SavedMatch } from '@battleship/match-client/saved';
import { erase, inTransaction, parseSaved } from './database';
import { hasPlayedHere, hasUnfinished } from '../play/last-opened';
import { announceChange } from './saved-news';

export interface SavedList {
  /** The last to be played first. */
  readonly matches: readonly SavedMatch[];
  /** Those that can only be deleted, and why. */
  readonly unreadable: readonly { readonly id: string; readonly why: 'newer' | 'damaged' }[];
}

/** It reads no log, and so needs neither the worker nor the engine. */
export function listSaved(): Promise<Result<SavedList>> {
  return inTransaction('readonly', async (transaction) => {
    const store = transaction.objectStore('matches');
    const [ids, stored] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const entries = ids.map((id, index) => ({ id, saved: parseSaved(stored[index]) }));
    const matches = entries
      .flatMap(({ saved }) => (saved.ok ? [saved.value] : []))
      .sort((a, b) => b.updatedAt - a.updatedAt);
    const unreadable: SavedList['unreadable'] = entries.flatMap(({ id, saved }) =>
      saved.ok ? [] : [{ id, why: saved.code === 'newer' ? 'newer' : 'damaged' }],
    );
    if (matches.length > 0) hasPlayedHere.write(true);
    hasUnfinished.write(matches.some(({ phase }) => phase !== 'finished'));
    return accept({ matches, unreadable });
  });
}

export function findSaved(id: string): Promise<Result<SavedMatch>> {
  return inTransaction('readonly', async (transaction) =>
    parseSaved(await transaction.objectStore('matches').get(id)),
  );
}

export async function removeSaved(id: string): Promise<Result<unknown>> {
  const removed = await inTransaction('readwrite', (transaction) =>
    erase(transaction, id).then(accept),
  );
  announceChange();
  return removed;
}
