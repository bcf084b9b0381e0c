import { computed, inject, Injectable, signal } from '@angular/core';
import { Router } from '@angular/router';
import { siteName } from '@battleship/ui/first-screen';
import { appText } from '@battleship/words';
import { Settings } from './settings';

/** Browsers offer notifications only under https or on localhost, and some not at all. */
function permission(): NotificationPermission {
  return isSecureContext && 'Notification' in window ? Notification.permission : 'denied';
}

/** Calls a player back to a tab that is in the background. */
@Injectable({ providedIn: 'root' })
export class TurnAlerts {
  private readonly router = inject(Router);
  private readonly settings = inject(Settings);
  private readonly permission = signal(permission());
  private readonly shown = new Map<string, Notification>();
  /** The matches that the player has been called to since they last looked at this tab. */
  private readonly called = new Set<string>();

  readonly state = computed(() => {
    if (this.permission() === 'denied') return 'unavailable';
    return this.permission() === 'granted' && this.settings.current().notify ? 'on' : 'off';
  });

  constructor() {
    document.addEventListener('visibilitychange', () => this.called.clear());
  }

  async turnOn(): Promise<void> {
    this.settings.change({ notify: true });
    this.permission.set(await Notification.requestPermission());
  }

  turnOff(): void {
    this.settings.change({ notify: false });
  }

  /** It can be changed in the browser's own settings. */
  readPermission(): void {
    this.permission.set(permission());
  }

  call(matchId: string, body = appText('yourTurn')): void {
    if (this.notify(matchId, body, ['/match', matchId])) this.called.add(matchId);
  }

  /** Says, once for each call, that there has been one: a slow match's turn comes again as an inbox item. */
  takeCall(matchId: string): boolean {
    return this.called.delete(matchId);
  }

  /** It replaces any other with its tag, and a click on it leads to `link`. Says whether it was shown. */
  notify(tag: string, body: string, link: readonly string[]): boolean {
    if (!document.hidden || this.state() !== 'on') return false;
    try {
      // The tag makes several tabs, and several turns, one notification. One that replaces another
      // is silent without `renotify`, which only Chrome knows, so the last is taken down as well.
      this.shown.get(tag)?.close();
      const options = { body, tag, icon: 'icon-192.png', renotify: true };
      const notice = new Notification(siteName(), options);
      this.shown.set(tag, notice);
      notice.addEventListener('click', () => {
        window.focus();
        notice.close();
        void this.router.navigate(link);
      });
      return true;
    } catch {
      // Chrome on Android grants the permission, but notifies only from a service worker.
      return false;
    }
  }
}
