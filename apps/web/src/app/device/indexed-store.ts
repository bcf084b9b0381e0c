import { accept, worded, type Result } from '@battleship/engine/plain';
import type { Addition, MatchStore, SavedMatch } from '@battleship/match-client/saved';
import { deviceStorageText } from '@battleship/words';
import {
  erase,
  eventsOf,
  inTransaction,
  MOST_KEPT,
  parseSaved,
  type Transaction,
} from './database';
import { announceChange } from './saved-news';

const versionBefore = ({ saved, events }: Addition): number => saved.version - events.length;

async function readable(matches: { getAll(): Promise<unknown[]> }): Promise<SavedMatch[]> {
  return (await matches.getAll())
    .map(parseSaved)
    .flatMap((entry) => (entry.ok ? [entry.value] : []));
}

/** Deletes the oldest finished match if there is no room for another, but none that is being added to. */
async function makeRoom(
  transaction: Transaction<'readwrite'>,
  additions: readonly Addition[],
): Promise<boolean> {
  const matches = transaction.objectStore('matches');
  if ((await matches.count()) < MOST_KEPT) return true;
  const [oldest] = (await readable(matches))
    .filter(({ phase }) => phase === 'finished')
    .filter(({ id }) => !additions.some(({ saved }) => saved.id === id))
    .sort((a, b) => a.updatedAt - b.updatedAt);
  if (oldest) await erase(transaction, oldest.id);
  return oldest !== undefined;
}

/** A browser runs such transactions one after another, whichever tabs they come from. */
async function add(
  transaction: Transaction<'readwrite'>,
  additions: readonly Addition[],
): Promise<Result<'saved' | 'overtaken'>> {
  const [matches, log] = [transaction.objectStore('matches'), transaction.objectStore('events')];
  for (const addition of additions) {
    const stored = parseSaved(await matches.get(addition.saved.id));
    if ((stored.ok ? stored.value.version : 0) !== versionBefore(addition))
      return accept('overtaken');
  }
  const opensOne = additions.some((addition) => versionBefore(addition) === 0);
  if (opensOne && !(await makeRoom(transaction, additions)))
    return worded('too-many', deviceStorageText('tooMany', { limit: MOST_KEPT }));
  await Promise.all(
    additions.flatMap(({ saved, events }) => [
      matches.put(saved, saved.id),
      ...events.map((event) => log.add(event, [saved.id, event.version])),
    ]),
  );
  return accept('saved');
}

/** The saved matches in this browser's IndexedDB. Only the worker uses it, since logs hold secrets. */
export const indexedStore: MatchStore = {
  read: (id, after) =>
    inTransaction('readonly', async (transaction) => {
      const saved = parseSaved(await transaction.objectStore('matches').get(id));
      if (!saved.ok) return saved;
      const events = await transaction.objectStore('events').getAll(eventsOf(id, after));
      return accept({ saved: saved.value, events });
    }),

  list: () =>
    inTransaction('readonly', (transaction) =>
      readable(transaction.objectStore('matches')).then(accept),
    ),

  add: async (additions) => {
    const added = await inTransaction('readwrite', (transaction) => add(transaction, additions));
    if (added.ok && added.value === 'saved') announceChange();
    return added;
  },
};
