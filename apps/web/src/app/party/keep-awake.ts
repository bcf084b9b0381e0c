import { DestroyRef, inject } from '@angular/core';

/** Keeps the display on until the caller is destroyed. On plain http there is no wake lock to ask for. */
export function keepAwake(): void {
  if (!('wakeLock' in navigator)) return;
  let held: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  // The browser lets go whenever the page is hidden, and may refuse to save the battery.
  const hold = (): void => {
    if (!document.hidden) held = navigator.wakeLock.request('screen').catch(() => null);
  };
  hold();
  document.addEventListener('visibilitychange', hold);
  inject(DestroyRef).onDestroy(() => {
    document.removeEventListener('visibilitychange', hold);
    void held.then((lock) => lock?.release());
  });
}
