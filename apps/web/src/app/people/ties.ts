import { inject, Injectable } from '@angular/core';
import type { Relation } from '@battleship/contracts';
import type { Result } from '@battleship/engine';
import { Subject } from 'rxjs';
import { Account } from '../account/account';

export interface TieChange {
  readonly playerId: string;
  readonly now: Partial<Relation>;
}

/** Makes and ends follows and blocks, as a new guest if need be, and tells whatever shows them. */
@Injectable({ providedIn: 'root' })
export class Ties {
  private readonly account = inject(Account);
  readonly changes$ = new Subject<TieChange>();

  setFollowing(playerId: string, following: boolean): Promise<Result<unknown>> {
    const route = following ? 'PUT me/follows/:playerId' : 'DELETE me/follows/:playerId';
    return this.change(route, { playerId, now: { following } });
  }

  block(playerId: string): Promise<Result<unknown>> {
    const now = { blocking: true, following: false };
    return this.change('PUT me/blocks/:playerId', { playerId, now });
  }

  unblock(playerId: string): Promise<Result<unknown>> {
    return this.change('DELETE me/blocks/:playerId', { playerId, now: { blocking: false } });
  }

  private async change(
    route: `${'PUT' | 'DELETE'} me/${'follows' | 'blocks'}/:playerId`,
    { playerId, now }: TieChange,
  ): Promise<Result<unknown>> {
    const reply = await this.account.asPlayer((http) => http.call(route, { params: { playerId } }));
    // After a failure it is asked for again all the same: the reply may have been lost, or this tab be stale.
    this.changes$.next({ playerId, now: reply.ok ? now : {} });
    return reply;
  }
}
