import { computed, effect, inject, Injectable, signal } from '@angular/core';
import { SocketClient } from '@battleship/client';
import { Account } from './account';

/**
 * The tab's connection to the site, by which its player is online on every page. It is no part of the
 * first screen's download.
 */
@Injectable({ providedIn: 'root' })
export class PlayerSocket {
  private readonly account = inject(Account);
  private readonly playerId = computed(() => this.account.player()?.id);
  private readonly opened = signal<SocketClient | null>(null);
  /** `null` while nobody is signed in. A socket stays whoever it was, so each player gets a new one. */
  readonly current = this.opened.asReadonly();

  constructor() {
    effect((onCleanup) => {
      const socket = this.playerId() === undefined ? null : new SocketClient();
      this.opened.set(socket);
      onCleanup(() => socket?.close());
    });
  }
}
