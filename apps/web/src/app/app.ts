import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Router, RouterOutlet } from '@angular/router';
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

  constructor() {
    applyTheme();
    // Started here, so that music plays on every page.
    inject(Sound);
    this.account.askIfClosed();
  }
}
