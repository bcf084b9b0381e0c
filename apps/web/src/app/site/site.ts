import { inject, Injectable, signal } from '@angular/core';
import type { SiteReply } from '@battleship/contracts';
import { SITE_POLL_MS } from '@battleship/contracts/plain';
import { showSiteLook, untilAnswered } from '@battleship/ui/first-screen';
import { Subscription } from 'rxjs';
import { Account } from '../account/account';
import { lastLook } from './last-look';

/** A browser's timer cannot count much further than these 23 days. */
const LONGEST_WAIT_MS = 2e9;

/** What the host has set, kept up to date. A tab's socket calls `refresh`, and a tab with none polls. */
@Injectable({ providedIn: 'root' })
export class Site {
  private readonly account = inject(Account);
  private asking = Subscription.EMPTY;
  private ending?: ReturnType<typeof setTimeout>;
  /** `undefined` until the server has said. */
  readonly details = signal<SiteReply | undefined>(undefined);

  constructor() {
    this.refresh();
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) this.refresh();
    });
    setInterval(() => {
      if (!document.hidden && !this.account.player() && this.asking.closed) this.refresh();
    }, SITE_POLL_MS);
  }

  refresh(): void {
    this.asking.unsubscribe();
    this.asking = untilAnswered(() => this.account.http.call('GET site')).subscribe((reply) => {
      if (reply.ok) this.take(reply.value);
    });
  }

  private take(details: SiteReply): void {
    const { name, accentStyle, announcement, membersOnly, now } = details;
    this.details.set(details);
    showSiteLook(details);
    lastLook.write({ name, accentStyle });
    if (membersOnly !== this.account.isClosed()) {
      this.account.isClosed.set(membersOnly);
      this.account.identify();
    }
    clearTimeout(this.ending);
    if (!announcement) return;
    // It ends even if the server is away by then, as for the restart that it told of.
    const end = (): void => {
      this.details.set({ ...details, announcement: null });
      this.refresh();
    };
    this.ending = setTimeout(end, Math.min(announcement.endsAt - now, LONGEST_WAIT_MS));
  }
}
