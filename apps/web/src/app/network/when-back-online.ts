import { effect, inject, untracked } from '@angular/core';
import { Reachability } from './reachability';

/** Calls back each time that the server has returned, for as long as the calling component lives. */
export function whenBackOnline(resume: () => void): void {
  const { isOffline } = inject(Reachability);
  let wasOffline = isOffline();
  effect(() => {
    const isBack = !isOffline() && wasOffline;
    wasOffline = isOffline();
    if (isBack) untracked(resume);
  });
}
