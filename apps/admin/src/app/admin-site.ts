import { effect, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Title } from '@angular/platform-browser';
import { TitleStrategy, type RouterStateSnapshot } from '@angular/router';
import { HttpClient } from '@battleship/client';
import { SITE_POLL_MS } from '@battleship/contracts/plain';
import { showSiteLook, siteName } from '@battleship/ui';
import { adminText } from '@battleship/words/admin/shell';
import { filter, fromEvent, interval, merge, startWith, Subject, switchMap } from 'rxjs';

/** Keeps admin in the site's name and colour. It has no socket of its own, so it polls. */
@Injectable({ providedIn: 'root' })
export class AdminSite {
  private readonly refreshes = new Subject<void>();

  constructor() {
    const http = new HttpClient();
    const inFront$ = merge(interval(SITE_POLL_MS), fromEvent(document, 'visibilitychange')).pipe(
      filter(() => !document.hidden),
    );
    merge(this.refreshes, inFront$)
      .pipe(
        startWith(null),
        switchMap(() => http.call('GET site')),
        takeUntilDestroyed(),
      )
      .subscribe((reply) => {
        if (reply.ok) showSiteLook(reply.value);
      });
  }

  refresh(): void {
    this.refreshes.next();
  }
}

/** Names the page and the site in the tab's title. */
@Injectable()
export class AdminTitles extends TitleStrategy {
  private readonly page = signal<string | undefined>(undefined);

  constructor() {
    super();
    const title = inject(Title);
    effect(() => {
      const page = this.page();
      if (page) title.setTitle(adminText('tab', { page, site: siteName() }));
    });
  }

  updateTitle(state: RouterStateSnapshot): void {
    this.page.set(this.buildTitle(state));
  }
}
