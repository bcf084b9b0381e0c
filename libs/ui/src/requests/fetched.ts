import { computed, effect, linkedSignal, resource, type Signal, untracked } from '@angular/core';
import { isSetback, RETRY_MS } from '@battleship/contracts/plain';
import type { Result } from '@battleship/engine';
import { currentLanguage } from '@battleship/words';
import { problemIn } from './problem-in';

export interface Fetched<T> {
  /** The last answer for the present key. It stays while a newer one is on its way. */
  readonly value: Signal<T | undefined>;
  /** Why the last request for the present key failed, or nothing. */
  readonly problem: Signal<string>;
  reload(): void;
}

/**
 * Something from the server. It is asked for again whenever `key` changes and after every setback,
 * but not while `key` is undefined.
 */
export function fetched<Key, T>(
  key: () => Key | undefined,
  ask: (key: Key) => Promise<Result<T>>,
): Fetched<T> {
  const params = computed(key);
  // A resource drops a reload that comes while it is loading, but never a change of parameters.
  const round = linkedSignal({ source: params, computation: () => 0 });
  const reload = (): void => round.update((count) => count + 1);
  const reply = resource({
    params: () => {
      const current = params();
      return current === undefined ? undefined : { key: current, round: round() };
    },
    loader: ({ params: { key } }) => ask(key),
  });
  const known = linkedSignal<
    { key: Key | undefined; result?: Result<T> },
    { value?: T; problem: string }
  >({
    source: () => ({ key: params(), result: reply.value() }),
    computation: ({ key, result }, before) => {
      const kept = before && before.source.key === key ? before.value : { problem: '' };
      if (!result) return kept;
      return { ...kept, ...(result.ok && { value: result.value }), problem: problemIn(result) };
    },
  });
  effect((onCleanup) => {
    if (!isSetback(reply.value())) return;
    const timer = setTimeout(reload, RETRY_MS);
    onCleanup(() => clearTimeout(timer));
  });
  // A refusal came in the language in which it was asked for.
  effect(() => {
    currentLanguage();
    if (untracked(reply.value)?.ok === false) untracked(reload);
  });
  return { value: computed(() => known().value), problem: computed(() => known().problem), reload };
}
