import { computed, effect, inject, Injectable, signal } from '@angular/core';
import { SocketClient } from '@battleship/client';
import { untilAnswered } from '@battleship/ui/first-screen';
import { filter, last, switchMap, take, timer } from 'rxjs';
import { Account } from './account';

/** Long enough for the reply to a sign-up or a sign-out, which closed the socket, to bring its cookie. */
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 30_000;

/**
 * The tab's connection to the site, by which its player is online on every page. It is no part of the
 * first screen's download.
 */
@Injectable({ providedIn: 'root' })
export class PlayerSocket {
  private readonly account = inject(Account);
  /** A socket stays whoever it was as it connected, and a guest even once they have signed up. */
  private readonly identity = computed(() => {
    const player = this.account.player();
    return player ? `${player.id} ${player.guest}` : null;
  });
  private readonly reopenings = signal(0);
  private waitMs = FIRST_WAIT_MS;
  private readonly opened = signal<SocketClient | null>(null);
  /** `null` while nobody is signed in. One that the server has closed is replaced. */
  readonly current = this.opened.asReadonly();

  constructor() {
    effect((onCleanup) => {
      this.reopenings();
      const socket = this.identity() === null ? null : new SocketClient();
      this.opened.set(socket);
      if (!socket) return;
      const openedAt = performance.now();
      // Asking who is signed in shows a ban or a sign-out. If it is still this player, they try again.
      const recovery = socket.state$
        .pipe(
          filter((state) => state === 'closed'),
          take(1),
          switchMap(() => timer(this.nextWait(performance.now() - openedAt))),
          switchMap(() => untilAnswered(() => this.account.refresh())),
          last(),
        )
        .subscribe(() => this.reopenings.update((count) => count + 1));
      onCleanup(() => {
        recovery.unsubscribe();
        socket.close();
      });
    });
  }

  /** It grows while one socket after another is turned away, as by a limit. */
  private nextWait(lastedMs: number): number {
    const wait = lastedMs > LONGEST_WAIT_MS ? FIRST_WAIT_MS : this.waitMs;
    this.waitMs = Math.min(2 * wait, LONGEST_WAIT_MS);
    return wait;
  }
}
