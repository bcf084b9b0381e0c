import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { NavigationEnd, NavigationError, Router, RouterOutlet } from '@angular/router';
import { pagePath, siteAddress, underBase } from '@battleship/client/base';
import { tidyAddress } from '@battleship/contracts/plain';
import { siteName, untilAnswered } from '@battleship/ui/first-screen';
import { appText } from '@battleship/words';
import type { Subscription } from 'rxjs';
import { Account, type Switch } from './account/account';
import { MembersGate } from './account/members-gate';
import { SwitchNotice } from './account/switch-notice';
import { CalloutsOutlet } from './callouts/callouts-outlet';
import { LanguageChoice } from './language/language-choice';
import { hasWords } from './language/shown';
import { Reachability } from './network/reachability';
import { applyTheme } from './settings/theme';
import { Announcement } from './site/announcement';
import { Site } from './site/site';
import { Sound } from './sound/sound';

@Component({
  selector: 'bs-app',
  imports: [Announcement, CalloutsOutlet, MembersGate, RouterOutlet, SwitchNotice],
  template: `
    <div aria-live="polite">
      @if (site.details()?.announcement) {
        @defer (when hasWords()) {
          <bs-announcement />
        } @error {}
      }
    </div>
    @if (showsGate()) {
      <bs-members-gate />
    } @else if (unreached(); as url) {
      <main class="notice">
        <h1>{{ siteName() }}</h1>
        <p role="alert">{{ t('pageFailed') }}</p>
        @if (router.lastSuccessfulNavigation()) {
          <button type="button" class="button primary" (click)="stay()">{{ t('goBack') }}</button>
        } @else {
          <a class="button primary" [href]="url">{{ t('tryAgain') }}</a>
        }
      </main>
    } @else {
      @for (opening of [openings()]; track opening) {
        <router-outlet (activate)="showTop()" />
      }
    }
    <ng-container bsCalloutsOutlet />
    @defer (when hasWords()) {
      @if (switchedTo(); as player) {
        <bs-switch-notice [name]="player.name" (seen)="unseenId.set(null)" />
      }
    } @error {}
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class App {
  private readonly account = inject(Account);
  protected readonly router = inject(Router);
  private recovery?: Subscription;
  protected readonly t = appText;
  protected readonly hasWords = hasWords;
  protected readonly siteName = siteName;
  protected readonly site: Site;
  /** A reset link is a way in, the admin pages have their own, and About is for strangers too. */
  protected readonly showsGate = computed(() => {
    const url = this.router.lastSuccessfulNavigation()?.finalUrl?.toString();
    return this.account.isShutOut() && url !== undefined && !/^\/(reset|admin|about)\b/.test(url);
  });
  protected readonly unreached = signal('');
  /** Counted up to open the present page afresh. */
  protected readonly openings = signal(0);
  protected readonly unseenId = signal<string | null>(null);
  protected readonly switchedTo = computed(() => {
    const player = this.account.player();
    return player?.id === this.unseenId() ? player : null;
  });

  constructor() {
    // The router has yet to read the address.
    const address = pagePath() + location.search + location.hash;
    history.replaceState(history.state, '', siteAddress() + tidyAddress(address));
    this.account.switches$.subscribe((change) => this.follow(change));
    this.router.events.subscribe((event) => {
      if (event instanceof NavigationEnd) this.stay();
      if (event instanceof NavigationError) this.loadAfresh(underBase(event.url));
    });
    // Started here, so that it sees the first request.
    inject(Reachability);
    applyTheme();
    inject(LanguageChoice);
    // Started here, so that music plays on every page.
    inject(Sound);
    this.site = inject(Site);
  }

  protected showTop(): void {
    scrollTo(0, 0);
  }

  protected stay(): void {
    this.recovery?.unsubscribe();
    this.unreached.set('');
  }

  /**
   * A page's code is fetched when first wanted, and an upgrade of the server renames it. This waits for
   * the server, without which the tab would be left with the browser's error page.
   */
  private loadAfresh(url: string): void {
    this.stay();
    if (!this.router.lastSuccessfulNavigation()) this.unreached.set(url);
    else
      this.recovery = untilAnswered(() => this.account.http.health()).subscribe((health) => {
        if (!health.ok && health.code === 'unreachable') this.unreached.set(url);
        else location.assign(url);
      });
  }

  /** When the sign-in has only ended, the server closes its sockets, and each page says so itself. */
  private follow({ from, to, isOwn }: Switch): void {
    const reaction: unknown = this.router.routerState.snapshot.root.firstChild?.data.forNewPlayer;
    if (!to || reaction === 'ignore') return;
    if (from && !isOwn) this.unseenId.set(to.id);
    // Whoever signs in on a page means to go on with it.
    if (reaction === 'leave' && !isOwn) void this.router.navigate(['/']);
    else if (reaction) this.openings.update((count) => count + 1);
  }
}
