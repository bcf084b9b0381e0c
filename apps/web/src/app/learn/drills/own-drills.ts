import { computed, effect, inject, linkedSignal, signal, untracked } from '@angular/core';
import type { DueDrill } from '@battleship/contracts';
import { fetched, moment } from '@battleship/ui';
import { drillText as t } from '@battleship/words';
import { Account } from '../../account/account';
import { Reachability } from '../../network/reachability';
import { askingOf, SentAnswers } from './sent-answers';

/** For how long a generated drill is held back, in the hope of one of the player's own. */
const PATIENCE_MS = 5000;
const ASK_AGAIN_MS = 1000;

/** The player's own drills that are due, as one visit goes through them. Make it where `inject` can be called. */
export class OwnDrills {
  private readonly account = inject(Account);
  private readonly answers = inject(SentAnswers);
  private readonly isOffline = inject(Reachability).isOffline;
  readonly playerId = computed(() => this.account.player()?.id);
  private readonly list = fetched(this.playerId, () => this.account.http.call('GET me/drills'));
  private readonly skipped = signal<ReadonlySet<string>>(new Set());
  private readonly isPatient = linkedSignal({ source: this.playerId, computation: () => true });

  private readonly listed = computed(() => this.list.value()?.drills ?? []);
  private readonly unanswered = computed(() =>
    this.listed().filter((drill) => !this.answers.has(drill)),
  );
  /** The worst that has been neither answered nor skipped. */
  readonly first = computed(() =>
    this.unanswered().find((drill) => !this.skipped().has(askingOf(drill))),
  );
  /** The list may be from before the last answers. */
  readonly due = computed(
    () => (this.list.value()?.due ?? 0) - this.listed().length + this.unanswered().length,
  );

  /** Whether one may be about to come. */
  readonly isAwaited = computed(() => {
    const list = this.list.value();
    if (!this.isPatient() || this.isOffline() || this.list.problem()) return false;
    return this.account.player() !== null && (!list || list.pending > 0);
  });

  /** Why a generated drill is shown instead. */
  readonly whyNone = computed(() => {
    const list = this.list.value();
    if (this.account.player() === null) return t('source.nobody');
    if (!list || this.list.problem() || this.isOffline()) return t('source.away');
    if (list.pending > 0) return t('source.pending');
    if (list.due > 0) return t('source.seen');
    return list.nextDueAt === null
      ? t('source.none')
      : t('source.later', { when: moment(list.nextDueAt) });
  });

  constructor() {
    this.account.identify();
    effect((onCleanup) => {
      this.playerId();
      const timer = setTimeout(() => this.isPatient.set(false), PATIENCE_MS);
      onCleanup(() => clearTimeout(timer));
    });
    effect((onCleanup) => {
      if (!this.list.value()?.pending || !this.isPatient()) return;
      const timer = setTimeout(() => this.refresh(), ASK_AGAIN_MS);
      onCleanup(() => clearTimeout(timer));
    });
    // An answer that has arrived makes room in the list, and may be the next to fall due.
    const arrived = computed(
      () => this.listed().filter((drill) => this.answers.replyTo(drill)?.ok).length,
    );
    effect(() => {
      if (arrived() > 0) untracked(() => this.refresh());
    });
  }

  refresh(): void {
    this.list.reload();
  }

  skip(drill: DueDrill): void {
    this.skipped.update((skipped) => new Set(skipped).add(askingOf(drill)));
  }
}
