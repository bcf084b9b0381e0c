import { ChangeDetectionStrategy, Component, computed, effect, inject, input } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Router, RouterLink } from '@angular/router';
import type { Player } from '@battleship/contracts';
import { Face, fetched, FormTask, RichText, RichTag, TaskStatus } from '@battleship/ui';
import { challengeText } from '@battleship/words';
import { Account } from '../account/account';
import { CaptainName } from '../captains/captain-name';
import { PageFrame } from '../controls/page-frame';
import { isInFront } from '../inbox/see-when-shown';
import { RulesSummary } from '../invite/rules-summary';
import { MatchStarter } from '../play/match-starter';
import { NextGame } from '../play/next-game';
import { PushInvitation } from '../push/push-invitation';
import { asCaptain } from './as-captain';
import { Challenging } from './challenging';

/** Where the sender of a challenge to one player waits, and is taken to the match from. */
@Component({
  selector: 'bs-waiting-page',
  imports: [
    CaptainName,
    Face,
    PageFrame,
    PushInvitation,
    RichText,
    RouterLink,
    RulesSummary,
    RichTag,
    TaskStatus,
  ],
  providers: [MatchStarter],
  templateUrl: './waiting-page.html',
  styleUrl: './waiting-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WaitingPage {
  readonly id = input.required<string>();

  private readonly router = inject(Router);
  private readonly account = inject(Account);
  private readonly challenging = inject(Challenging);
  private readonly next = inject(NextGame);
  private readonly inFront = isInFront();
  protected readonly starter = inject(MatchStarter);
  protected readonly t = challengeText;
  protected readonly asCaptain = asCaptain;
  protected readonly task = new FormTask();
  protected readonly level = computed(() => this.next.choice().level);
  protected readonly challenge = fetched(this.id, (id) => this.challenging.lookUp(id));

  constructor() {
    this.account.identify();
    this.challenging.changes$.pipe(takeUntilDestroyed()).subscribe(() => this.challenge.reload());
    effect(() => {
      const [known, me] = [this.challenge.value(), this.account.player()];
      if (known?.match) {
        // Entering counts as having come, and starts the clock.
        if (this.inFront()) this.leaveFor('/match', known.match.id);
      } else if (known && me && (known.to === null || known.from.id !== me.id)) {
        this.leaveFor('/play');
      }
    });
  }

  /** If it was accepted first, the page finds that out and goes to the match. */
  protected async withdraw(): Promise<void> {
    await this.task.run(() => this.challenging.dismiss(this.id()));
    this.challenge.reload();
  }

  protected again(player: Player): Promise<unknown> {
    return this.task.run(() => this.challenging.challenge(player));
  }

  private leaveFor(...path: string[]): void {
    void this.router.navigate(path, { replaceUrl: true });
  }
}
