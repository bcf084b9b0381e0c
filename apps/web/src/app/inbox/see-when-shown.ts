import { effect, inject, untracked, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { InboxItem } from '@battleship/contracts';
import { fromEvent, map } from 'rxjs';
import { Inbox } from './inbox';

/** Whether this tab is one that somebody can be looking at. */
export function isInFront(): Signal<boolean> {
  const changes$ = fromEvent(document, 'visibilitychange').pipe(map(() => !document.hidden));
  return toSignal(changes$, { initialValue: !document.hidden });
}

/** Marks these unseen items as seen, whenever the tab is in front. */
export function seeWhenShown(shown: () => readonly InboxItem[]): void {
  const [inbox, inFront] = [inject(Inbox), isInFront()];
  // Each is asked for once, or a server that refuses would be asked without end.
  const asked = new Set<string>();
  effect(() => {
    const fresh = inFront() ? shown().filter(({ id }) => !asked.has(id)) : [];
    for (const { id } of fresh) asked.add(id);
    if (fresh.length > 0) void untracked(() => inbox.mark(fresh, 'seen'));
  });
}
