import { Directive, effect, inject, ViewContainerRef } from '@angular/core';
import { NavigationEnd, Router } from '@angular/router';
import { Account } from '../account/account';
import { Inbox } from '../inbox/inbox';
import { withWords } from '../language/shown';

const RETRY_MS = 10_000;

/** Loads the callouts, and with them the tab's socket, once somebody is signed in. */
@Directive({ selector: '[bsCalloutsOutlet]' })
export class CalloutsOutlet {
  private readonly container = inject(ViewContainerRef);
  private readonly account = inject(Account);
  private readonly inbox = inject(Inbox);
  private hasFailed = false;

  constructor() {
    const waiting = effect(() => {
      if (!this.account.player()) return;
      waiting.destroy();
      void this.load();
    });
    // Chrome never fetches a module again that has failed, and an upgrade of the server renames it.
    // So the next page is loaded afresh, at the one moment when that interrupts nothing.
    inject(Router).events.subscribe((event) => {
      if (!this.hasFailed || !(event instanceof NavigationEnd) || event.id === 1) return;
      void this.account.http.health().then((health) => health.ok && location.reload());
    });
  }

  /** Until it succeeds, the inbox is read at each try. */
  private async load(): Promise<void> {
    const loaded = await withWords(import('./callouts')).catch(() => null);
    this.hasFailed = !loaded;
    if (loaded) {
      this.container.createComponent(loaded.Callouts);
      return;
    }
    setTimeout(() => {
      this.inbox.reload();
      void this.load();
    }, RETRY_MS);
  }
}
