import { DestroyRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Result } from '@battleship/engine';
import { fetched, type Fetched } from '@battleship/ui';
import { filter, fromEvent, merge } from 'rxjs';

/**
 * Like `fetched`, but asked for again a while after each answer, so that requests never pile up on a
 * slow network, and at once when a phone wakes. `restMs` gives that while, or `null` to ask no more.
 */
export function polled<Key, T>(
  key: () => Key | undefined,
  ask: (key: Key) => Promise<Result<T>>,
  restMs: (latest: T) => number | null,
): Fetched<T> {
  const lifetime = inject(DestroyRef);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let asked = 0;
  const known = fetched(key, async (current) => {
    const request = ++asked;
    clearTimeout(timer);
    const reply = await ask(current);
    const rest = reply.ok && request === asked && !lifetime.destroyed ? restMs(reply.value) : null;
    if (rest !== null) timer = setTimeout(() => known.reload(), rest);
    return reply;
  });
  merge(fromEvent(document, 'visibilitychange'), fromEvent(window, 'online'))
    .pipe(
      filter(() => !document.hidden),
      takeUntilDestroyed(),
    )
    .subscribe(() => known.reload());
  lifetime.onDestroy(() => clearTimeout(timer));
  return known;
}
