import { computed, DestroyRef, effect, inject, Injectable, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Router } from '@angular/router';
import type { Challenge } from '@battleship/contracts';
import { fetched, untilAnswered } from '@battleship/ui';
import { Account } from '../account/account';
import { Challenging } from '../challenges/challenging';

/**
 * The player's standing challenges, for the page that provides it. Whoever is on that page with a live
 * one is taken to be waiting for it, and goes to the match when it is accepted.
 */
@Injectable()
export class OwnChallenges {
  private readonly account = inject(Account);
  private readonly challenging = inject(Challenging);
  private readonly router = inject(Router);
  private readonly page = inject(DestroyRef);
  private readonly awaited = new Set<string>();
  private readonly mine = fetched(
    () => this.account.player()?.id,
    () => this.account.http.myChallenges(),
  );

  /** `undefined` until the server has answered. */
  readonly standing = computed(() => {
    const hasNone = this.account.player() === null || this.mine.problem() !== '';
    return this.mine.value()?.outgoing ?? (hasNone ? [] : undefined);
  });

  constructor() {
    this.challenging.changes$.pipe(takeUntilDestroyed()).subscribe(() => this.mine.reload());
    effect(() => {
      const standing = this.mine.value()?.outgoing;
      if (standing) untracked(() => this.follow(standing));
    });
  }

  /** For one that has just been posted or withdrawn here, and may be accepted before it is ever listed. */
  expect(id: string): void {
    this.awaited.add(id);
    this.mine.reload();
  }

  private follow(standing: readonly Challenge[]): void {
    const ended = [...this.awaited].filter((id) => !standing.some((one) => one.id === id));
    this.awaited.clear();
    for (const { id, live } of standing) if (live) this.awaited.add(id);
    for (const id of ended) {
      untilAnswered(() => this.challenging.lookUp(id))
        .pipe(takeUntilDestroyed(this.page))
        .subscribe((reply) => {
          if (reply.ok && reply.value.match) this.enter(reply.value.match.id);
        });
    }
  }

  /** Entering counts as having come, so one who is in a dialog or another tab is left to the inbox's offer. */
  private enter(matchId: string): void {
    if (document.hidden || document.querySelector('[role="dialog"]')) return;
    void this.router.navigate(['/match', matchId]);
  }
}
