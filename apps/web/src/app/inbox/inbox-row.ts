import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { InboxItem } from '@battleship/contracts';
import type { Result } from '@battleship/engine';
import { remarkOn, sentenceOf } from '@battleship/match-client/inbox';
import { Face, FormTask, Icon, moment, RichTag, RichText, TaskStatus } from '@battleship/ui';
import { Bell, ShieldCheck, Trophy, X } from '@battleship/ui/icons';
import { captainNameText, inboxText } from '@battleship/words';
import { Account } from '../account/account';
import { Challenging } from '../challenges/challenging';
import { TermsLine } from '../challenges/terms-line';
import { awaitsAnswer, callsToMove, Inbox } from './inbox';
import { Rematches } from './rematches';

/** Where a row is shown. Closing one clears it on the inbox's page, and elsewhere marks it as seen. */
export type Place = 'page' | 'home' | 'toast';

const FROM_STAFF: readonly InboxItem['type'][] = ['ruling', 'report-handled', 'renamed'];

/** One item: a face, a sentence, when it came, and what to do about it. */
@Component({
  selector: 'bs-inbox-row',
  imports: [Face, Icon, RichTag, RichText, RouterLink, TaskStatus, TermsLine],
  templateUrl: './inbox-row.html',
  styleUrl: './inbox-row.css',
  host: {
    'data-testid': 'inbox-item',
    '[class.asks]': 'asks()',
    '[class.slim]': 'isSlim()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class InboxRow {
  readonly item = input.required<InboxItem>();
  readonly place = input.required<Place>();
  readonly isNew = input(false);
  /** Answering it is the one thing to do next. */
  readonly isNext = input(false);
  /** It has only a top bar's room, too little to show what an answer would agree to. */
  readonly isSlim = input(false);
  readonly closed = output();

  private readonly account = inject(Account);
  private readonly inbox = inject(Inbox);
  private readonly challenging = inject(Challenging);
  private readonly rematches = inject(Rematches);
  protected readonly t = inboxText;
  protected readonly captainNameText = captainNameText;
  protected readonly callsToMove = callsToMove;
  protected readonly moment = moment;
  protected readonly cross = X;
  protected readonly task = new FormTask();

  protected readonly asks = computed(() => awaitsAnswer(this.item()) && !this.isSlim());
  protected readonly sentence = computed(() => sentenceOf(this.item()));
  protected readonly sentenceId = computed(() => `${this.place()}-${this.item().id}`);
  protected readonly remark = computed(() =>
    remarkOn(this.item(), this.account.player()?.guest ?? false),
  );
  /** In place of a face, where no other player is named. */
  protected readonly emblem = computed(() => {
    const { type } = this.item();
    if (FROM_STAFF.includes(type)) return ShieldCheck;
    return type === 'result' ? Trophy : Bell;
  });
  protected readonly closeLabel = computed(() => inboxText(`close.${this.place()}`));

  protected accept(): void {
    const { challengeId, matchId = '' } = this.item();
    this.run(() =>
      challengeId ? this.challenging.accept(challengeId) : this.rematches.accept(matchId),
    );
  }

  /** A rematch has no refusal: its offer stands until it lapses, or is withdrawn. */
  protected decline(): void {
    const { challengeId } = this.item();
    this.run(() =>
      challengeId ? this.challenging.dismiss(challengeId) : this.inbox.mark([this.item()], 'clear'),
    );
  }

  protected close(): void {
    this.run(() => this.inbox.mark([this.item()], this.place() === 'page' ? 'clear' : 'seen'));
    this.closed.emit();
  }

  /** A refusal is often the first sign that the item no longer holds. */
  private run(request: () => Promise<Result<unknown>>): void {
    void this.task.run(request).then(() => this.inbox.reload());
  }
}
