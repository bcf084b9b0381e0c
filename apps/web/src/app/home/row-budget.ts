import { computed, inject, Injectable, signal } from '@angular/core';
import { Inbox } from '../inbox/inbox';

/** So many open matches alone leave Play on the smallest phone's screen. */
const MOST = 3;

/** Beside Play there is room for all. Above it the inbox and the open matches share what there is. */
function roomInWindow(): { readonly items: number; readonly matches: number } {
  if (innerWidth >= 600) return { items: MOST, matches: MOST };
  return { items: 1, matches: innerHeight > 800 ? 2 : 1 };
}

/** How many rows of what waits Home shows, so that Play stays in reach. */
@Injectable({ providedIn: 'root' })
export class RowBudget {
  private readonly pending = inject(Inbox).pending;
  private readonly room = signal(roomInWindow());

  /** Matches on this device are listed too. */
  readonly hasDeviceRows = signal(false);
  readonly items = computed(() => this.pending().slice(0, this.room().items));
  readonly matches = computed(() =>
    this.items().length > 0 || this.hasDeviceRows() ? this.room().matches : MOST,
  );

  constructor() {
    // A phone's height alone changes whenever its address bar slides away.
    let width = innerWidth;
    addEventListener('resize', () => {
      if (innerWidth !== width) this.room.set(roomInWindow());
      width = innerWidth;
    });
  }
}
