import { DestroyRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { SocketClient } from '@battleship/client';
import { accept, type Result, type Viewer } from '@battleship/engine';
import type { MatchConnection } from '@battleship/match-client';
import { RemoteMatch } from '@battleship/match-client/remote';
import { fromEvent } from 'rxjs';
import { Account } from '../account/account';
import { latestRematch } from './latest-rematch';
import type { MatchSource } from './match-source';

/** Matches on the server, for one page. */
export class ServerSource implements MatchSource {
  private readonly account = inject(Account);
  /** Not the tab's `PlayerSocket`: an onlooker may be nobody, and a match must notice that its sign-in has ended. */
  private readonly socket = new SocketClient();
  readonly isServer = true;

  constructor() {
    // Each connection reads the cookie afresh, and another tab may have changed it.
    this.socket.state$.subscribe((state) => {
      if (state === 'connected') this.account.identify();
    });
    fromEvent(window, 'offline')
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.socket.reconnect());
    inject(DestroyRef).onDestroy(() => this.socket.close());
  }

  connect(id: string, viewer?: Viewer): MatchConnection {
    return new RemoteMatch({ socket: this.socket, http: this.account.http }, id, viewer);
  }

  pageOf(id: string): string {
    return `/match/${id}`;
  }

  replayOf(id: string): string {
    return `/replay/${id}`;
  }

  /** If the latest is over too, only an AI is asked for another. */
  async playOn({
    rematchId,
    isAgainstAi,
  }: Parameters<MatchSource['playOn']>[0]): Promise<Result<string>> {
    const { http } = this.account;
    let latest = await latestRematch(http, rematchId);
    if (latest.ok && latest.value.isOver && isAgainstAi) {
      const reply = await this.socket.send(latest.value.id, { type: 'rematch' });
      latest = reply.ok ? await latestRematch(http, latest.value.id) : reply;
    }
    return latest.ok ? accept(latest.value.id) : latest;
  }
}
