import { computed, inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Followed, Player } from '@battleship/contracts';
import { fetched } from '@battleship/ui';
import { filter, fromEvent, interval, merge } from 'rxjs';
import { Account } from '../account/account';
import { Ties } from './ties';

const REFRESH_MS = 4000;

/** Those whom this tab's player follows and blocks, kept up to date for as long as a page shows them. */
@Injectable()
export class OwnCircle {
  private readonly account = inject(Account);
  private readonly ownId = computed(() => this.account.player()?.id);
  private readonly isNobody = computed(() => this.account.player() === null);
  private requests = 0;
  private readonly follows = fetched(this.ownId, () => {
    this.requests++;
    return this.account.http.call('GET me/follows').finally(() => this.requests--);
  });
  private readonly blocks = fetched(this.ownId, () => this.account.http.call('GET me/blocks'));

  /** Each is `undefined` until the server has said. */
  readonly followed = computed<readonly Followed[] | undefined>(() =>
    this.isNobody() ? [] : this.follows.value()?.players,
  );
  readonly blocked = computed<readonly Player[] | undefined>(() =>
    this.isNobody() ? [] : this.blocks.value()?.players,
  );
  readonly problem = computed(() => this.follows.problem() || this.blocks.problem());

  constructor() {
    // Asking again drops the answer that is on its way, so a slow server is left to finish.
    interval(REFRESH_MS)
      .pipe(
        filter(() => !document.hidden && this.requests === 0),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.follows.reload());
    const returns$ = fromEvent(document, 'visibilitychange').pipe(filter(() => !document.hidden));
    merge(inject(Ties).changes$, returns$)
      .pipe(takeUntilDestroyed())
      .subscribe(() => {
        this.follows.reload();
        this.blocks.reload();
      });
  }
}
