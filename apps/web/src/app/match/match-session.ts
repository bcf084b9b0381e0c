import { computed, DestroyRef, inject, Injectable, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { SocketClient } from '@battleship/client';
import type { CommandAcknowledgement } from '@battleship/contracts';
import { MatchLog, type CaptainCommand, type Refusal, type Viewer } from '@battleship/engine';
import { filter, Subscription, switchMap } from 'rxjs';
import { Account } from '../account/account';
import { Pacer } from './pacer';

/** The match on this page: its connection, what the server has said, and what is shown so far. */
@Injectable()
export class MatchSession {
  private readonly account = inject(Account);
  private readonly socket = new SocketClient();
  private readonly pacer = new Pacer((log) => this.shown.set(log));
  private matchId = '';
  private subscription = Subscription.EMPTY;

  readonly connection = toSignal(this.socket.state$, { requireSync: true });
  readonly live = signal(MatchLog.EMPTY);
  readonly shown = signal(MatchLog.EMPTY);
  /** Why the match cannot be watched. */
  readonly refusal = signal<Refusal | null>(null);
  /** `undefined` until it is known who is signed in. */
  readonly viewer = computed<Viewer | undefined>(() => {
    const player = this.account.player();
    return player === undefined ? undefined : this.live().match.viewerFor(player?.id ?? null);
  });

  constructor() {
    // The page may have opened while the server was down, so this is asked at every connection.
    this.socket.state$
      .pipe(
        filter((state) => state === 'connected' && this.account.player() === undefined),
        switchMap(() => this.account.refresh()),
      )
      .subscribe();
    inject(DestroyRef).onDestroy(() => {
      this.subscription.unsubscribe();
      this.socket.close();
      this.pacer.skip();
    });
  }

  open(matchId: string): void {
    this.subscription.unsubscribe();
    this.matchId = matchId;
    this.refusal.set(null);
    this.receive(MatchLog.EMPTY);
    this.subscription = this.socket.watch(matchId).subscribe((update) => {
      if (update.ok) this.receive(update.value);
      else this.refusal.set(update);
    });
  }

  send(command: CaptainCommand): Promise<CommandAcknowledgement> {
    return this.socket.send(this.matchId, command);
  }

  skipAhead(): void {
    this.pacer.skip();
  }

  private receive(log: MatchLog): void {
    this.live.set(log);
    this.pacer.follow(log, this.viewer() ?? 'onlooker');
  }
}
