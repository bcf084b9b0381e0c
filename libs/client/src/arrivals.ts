import { accept, type Result } from '@battleship/engine';
import { defer, mergeMap, switchMap, takeWhile, type Observable } from 'rxjs';
import { answerTo } from './persistently';

/**
 * Each entry of a list that is read again at every change: first those that are there, oldest first,
 * and then each new one, until a refusal ends it.
 */
export function arrivalsIn<List, Entry extends { readonly id: string }>(
  changes$: Observable<void>,
  read: () => Promise<Result<List>>,
  newestFirst: (list: List) => readonly Entry[],
): Observable<Result<Entry>> {
  return defer(() => {
    let known = new Set<string>();
    return changes$.pipe(
      switchMap(() => answerTo(read)),
      mergeMap((reply): Result<Entry>[] => {
        if (!reply.ok) return [reply];
        const entries = newestFirst(reply.value);
        const fresh = entries.filter(({ id }) => !known.has(id));
        known = new Set(entries.map(({ id }) => id));
        return fresh.reverse().map((entry) => accept(entry));
      }),
      takeWhile(({ ok }) => ok, true),
    );
  });
}
