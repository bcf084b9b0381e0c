import { inject, Injectable, signal } from '@angular/core';
import type { DrillVerdict, DueDrill } from '@battleship/contracts';
import { randomId, type Result, type Square } from '@battleship/engine';
import { untilAnswered } from '@battleship/ui';
import { Account } from '../../account/account';
import { secureRandom } from '../../secure-random';

/** Names one asking of a drill. */
export const askingOf = ({ matchId, version, round }: DueDrill): string =>
  [matchId, version, round].join();

/** Sends answers to the player's own drills. It outlives the page, so that an outage loses none. */
@Injectable({ providedIn: 'root' })
export class SentAnswers {
  private readonly http = inject(Account).http;
  /** By asking, the latest reply, or `null` before the first. */
  private readonly replies = signal<ReadonlyMap<string, Result<DrillVerdict> | null>>(new Map());

  has(drill: DueDrill): boolean {
    return this.replies().has(askingOf(drill));
  }

  replyTo(drill: DueDrill): Result<DrillVerdict> | null {
    return this.replies().get(askingOf(drill)) ?? null;
  }

  send(drill: DueDrill, square: Square): void {
    const { matchId, version, round } = drill;
    const body = { commandId: randomId(secureRandom), matchId, version, round, square };
    const keep = (reply: Result<DrillVerdict> | null): void =>
      this.replies.update((replies) => new Map(replies).set(askingOf(drill), reply));
    keep(null);
    untilAnswered(() => this.http.call('POST me/drills/answers', { body })).subscribe(keep);
  }
}
