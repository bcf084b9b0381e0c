import { computed, inject, linkedSignal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Player, Relation } from '@battleship/contracts';
import { fetched, FormTask } from '@battleship/ui';
import { Account } from '../account/account';
import { Dialogs } from '../dialogs/dialogs';
import { BlockDialog } from './block-dialog';
import { Ties } from './ties';

/** How somebody stands who has not signed in, and what is shown until the server has said. */
const AS_STRANGERS: Relation = { following: false, blocking: false, challengeable: true };

/** How this tab's player stands towards another, for one component to show and change. */
export class RelationTo {
  private readonly account = inject(Account);
  private readonly dialogs = inject(Dialogs);
  private readonly ties = inject(Ties);
  private readonly pair = computed(
    () => {
      const [ownId, playerId] = [this.account.player()?.id, this.other()?.id];
      return ownId && playerId ? { ownId, playerId } : undefined;
    },
    { equal: (a, b) => a?.ownId === b?.ownId && a?.playerId === b?.playerId },
  );
  private readonly stored = fetched(this.pair, ({ playerId }) =>
    this.account.http.call('GET me/relations/:playerId', { params: { playerId } }),
  );
  private readonly latest = linkedSignal(() => this.stored.value() ?? AS_STRANGERS);

  readonly value = this.latest.asReadonly();
  readonly task = new FormTask();

  /** `other` gives nothing where there is nobody to ask about. */
  constructor(private readonly other: () => Player | null | undefined) {
    this.ties.changes$.pipe(takeUntilDestroyed()).subscribe(({ playerId, now }) => {
      if (playerId !== this.other()?.id) return;
      this.latest.update((before) => ({ ...before, ...now }));
      this.stored.reload();
    });
  }

  toggleFollow(): void {
    const other = this.other();
    if (other) void this.task.run(() => this.ties.setFollowing(other.id, !this.value().following));
  }

  /** Blocking asks first. */
  toggleBlock(): void {
    const other = this.other();
    if (!other) return;
    if (this.value().blocking) void this.task.run(() => this.ties.unblock(other.id));
    else void this.dialogs.open(BlockDialog, other);
  }
}
