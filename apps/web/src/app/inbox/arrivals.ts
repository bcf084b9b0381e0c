import { effect, inject, untracked } from '@angular/core';
import type { InboxItem } from '@battleship/contracts';
import { Inbox } from './inbox';

/** Calls back with each unseen item that comes while the tab is open, and not those that it found there. */
export function onArrival(arrive: (item: InboxItem) => void): void {
  const inbox = inject(Inbox);
  let known: ReadonlySet<string> | undefined;
  effect(() => {
    const items = inbox.items();
    const fresh = items?.filter(({ id, seen }) => !seen && known?.has(id) === false) ?? [];
    known = items && new Set(items.map(({ id }) => id));
    untracked(() => fresh.toReversed().forEach(arrive));
  });
}
