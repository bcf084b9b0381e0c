import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { NavigationError, Router, RouterOutlet } from '@angular/router';
import { Account } from './account/account';
import { MembersGate } from './account/members-gate';
import { applyTheme } from './settings/theme';
import { Sound } from './sound/sound';

@Component({
  selector: 'bs-app',
  imports: [MembersGate, RouterOutlet],
  template: `
    @if (showsGate()) {
      <bs-members-gate />
    } @else if (unreached(); as url) {
      <main class="notice">
        <h1>Battleship</h1>
        <p role="alert">This page could not be loaded. Check your connection.</p>
        <a class="button primary" [href]="url">Try again</a>
      </main>
    } @else {
      <router-outlet />
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class App {
  private readonly account = inject(Account);
  private readonly router = inject(Router);
  /** A reset link is a way in, and the admin pages have their own. */
  protected readonly showsGate = computed(() => {
    const url = this.router.lastSuccessfulNavigation()?.finalUrl?.toString();
    return this.account.isShutOut() && url !== undefined && !/^\/(reset|admin)\b/.test(url);
  });
  protected readonly unreached = signal('');

  constructor() {
    // A page's code is fetched when first wanted, and an upgrade of the server renames it.
    this.router.events.subscribe((event) => {
      if (!(event instanceof NavigationError)) return;
      if (this.router.lastSuccessfulNavigation()) location.assign(event.url);
      else this.unreached.set(event.url);
    });
    applyTheme();
    // Started here, so that music plays on every page.
    inject(Sound);
    this.account.askIfClosed();
  }
}
