import { DestroyRef, inject } from '@angular/core';

/**
 * The browser lets go whenever the page is hidden, and may refuse: to save the battery or, as
 * Safari does, because nobody has tapped the page lately.
 */
const CHANCES_TO_ASK = ['visibilitychange', 'pointerup', 'click', 'keydown'];

/** Keeps the display on until the caller is destroyed. On plain http there is no wake lock to ask for. */
export function keepAwake(): void {
  if (!('wakeLock' in navigator)) return;
  let held: WakeLockSentinel | undefined;
  const ended = new AbortController();
  const isWanted = (): boolean => !ended.signal.aborted && (held?.released ?? true);
  const ask = (): void => {
    if (document.hidden || !isWanted()) return;
    navigator.wakeLock
      .request('screen')
      .then((lock) => {
        // One tap can ask twice.
        if (isWanted()) held = lock;
        else void lock.release();
      })
      .catch(() => undefined);
  };
  ask();
  for (const chance of CHANCES_TO_ASK)
    document.addEventListener(chance, ask, { capture: true, signal: ended.signal });
  inject(DestroyRef).onDestroy(() => {
    ended.abort();
    void held?.release();
  });
}
