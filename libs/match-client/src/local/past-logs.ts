import { MatchLog } from '@battleship/engine';
import type { MatchStore } from '../saved/saved-match';
import { withSaved } from './check-saved';
import type { PastLog } from './recall';

/** A store's finished matches against the AI on this size of grid. Pass and play may be anybody's. */
export async function pastLogsIn(store: MatchStore, gridSize: number): Promise<PastLog[]> {
  const listed = await store.list();
  return (listed.ok ? listed.value : [])
    .filter(({ kind, phase, size }) => kind === 'ai' && phase === 'finished' && size === gridSize)
    .sort((a, b) => b.updatedAt - a.updatedAt)
    .map(({ id }) => async () => {
      const read = await store.read(id, 0);
      return read.ok
        ? withSaved(MatchLog.EMPTY, read.value.events, read.value.saved.version)
        : null;
    });
}
