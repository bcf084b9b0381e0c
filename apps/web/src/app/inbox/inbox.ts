import { computed, inject, Injectable } from '@angular/core';
import type { InboxItem } from '@battleship/contracts';
import type { Result } from '@battleship/engine';
import { fetched } from '@battleship/ui/first-screen';
import { Account } from '../account/account';

export const awaitsAnswer = ({ type }: InboxItem): boolean =>
  type === 'challenge' || type === 'rematch';

export const callsToMove = ({ type }: InboxItem): boolean => type === 'turn' || type === 'reminder';

/** The player's inbox, as the server last gave it. It is part of the first download, and needs no socket. */
@Injectable({ providedIn: 'root' })
export class Inbox {
  private readonly account = inject(Account);
  private readonly reply = fetched(
    () => this.account.player()?.id,
    () => this.account.http.call('GET me/inbox'),
  );

  /** Newest first, and `undefined` until the server has said. */
  readonly items = computed(() => this.reply.value()?.items);
  readonly problem = this.reply.problem;
  readonly unseen = computed(() => this.items()?.filter(({ seen }) => !seen) ?? []);
  readonly waiting = computed(() => this.items()?.filter(awaitsAnswer) ?? []);
  /** What waits for an answer, and then the news that has not been seen. Home has a row for each turn already. */
  readonly pending = computed(() => [
    ...this.waiting(),
    ...this.unseen().filter((item) => !awaitsAnswer(item) && !callsToMove(item)),
  ]);

  reload(): void {
    this.reply.reload();
  }

  async mark(items: readonly InboxItem[], as: 'seen' | 'clear'): Promise<Result<unknown>> {
    const body = { ids: items.map(({ id }) => id) };
    const reply = await this.account.http.call(`POST me/inbox/${as}`, { body });
    this.reload();
    return reply;
  }
}
