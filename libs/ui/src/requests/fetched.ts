import { computed, linkedSignal, resource, type Signal } from '@angular/core';
import type { Result } from '@battleship/engine';

export interface Fetched<T> {
  /** The last answer for the present key. It stays while a newer one is on its way. */
  readonly value: Signal<T | undefined>;
  /** Why the last request failed, or nothing. */
  readonly problem: Signal<string>;
  reload(): void;
}

/** Something from the server, asked for again whenever `key` changes, and not while it is undefined. */
export function fetched<Key, T>(
  key: () => Key | undefined,
  ask: (key: Key) => Promise<Result<T>>,
): Fetched<T> {
  const params = computed(key);
  // A resource drops a reload that comes while it is loading, but never a change of parameters.
  const round = linkedSignal({ source: params, computation: () => 0 });
  const reply = resource({
    params: () => {
      const current = params();
      return current === undefined ? undefined : { key: current, round: round() };
    },
    loader: ({ params: { key } }) => ask(key),
  });
  const latest = linkedSignal<{ key: Key | undefined; result?: Result<T> }, T | undefined>({
    source: () => ({ key: params(), result: reply.value() }),
    computation: ({ key, result }, before) => {
      if (result?.ok) return result.value;
      return before && before.source.key === key ? before.value : undefined;
    },
  });
  return {
    value: latest,
    problem: computed(() => {
      const result = reply.value();
      return result?.ok === false ? result.message : '';
    }),
    reload: () => round.update((count) => count + 1),
  };
}
