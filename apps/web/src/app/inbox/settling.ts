import { computed, effect, signal, type Signal } from '@angular/core';

/** A tap that lands sooner than this was meant for what was there before. */
const SETTLES_IN_MS = 500;

/** Whether what is on screen has only just changed, and should ignore taps. */
export function isSettling(shown: () => string, forMs = SETTLES_IN_MS): Signal<boolean> {
  const now = computed(shown);
  const settled = signal<string | null>(null);
  effect((onCleanup) => {
    const latest = now();
    const timer = setTimeout(() => settled.set(latest), forMs);
    onCleanup(() => clearTimeout(timer));
  });
  return computed(() => settled() !== now());
}
