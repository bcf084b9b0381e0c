import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Captain, Series } from '@battleship/engine';
import { FocusOnArrival, nameOf, percent } from '@battleship/ui';
import type { Duel } from '../match/duel';
import { MatchSession } from '../match/match-session';
import { Waters } from '../match/waters';
import { SealCheck } from '../replay/seal-check';
import { TOO_SOON, verdictOf } from './verdict';

function hitRate({ shots, hits }: Captain): string {
  return shots === 0 ? '–' : percent(hits / shots);
}

@Component({
  selector: 'bs-result-screen',
  imports: [FocusOnArrival, RouterLink, SealCheck, Waters],
  templateUrl: './result-screen.html',
  styleUrl: './result-screen.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultScreen {
  readonly duel = input.required<Duel>();
  readonly series = input.required<Series | null>();
  readonly playAgain = output();
  readonly report = output();

  protected readonly session = inject(MatchSession);
  protected readonly rival = computed(() => this.session.named(this.duel().rival));
  private readonly subject = computed(
    () => `${this.rival().ai ? 'The ' : ''}${nameOf(this.rival())}`,
  );
  protected readonly verdict = computed(() => verdictOf(this.duel(), this.subject()));
  protected readonly rating = computed(() => {
    const { me, match } = this.duel();
    const { rating } = me;
    if (match.isVoid) return 'The result is void.';
    if (match.outcome?.winner === null) return '';
    if (match.wasRewound && !match.outcome?.counts) return 'After a rewind it counts nowhere.';
    if (match.outcome?.wasAborted) return TOO_SOON;
    if (match.branchOfId !== null) return 'Played on from a replay, it counts nowhere.';
    if (match.isPastDailyLimit) return 'It was unrated: you two have had today’s rated duels.';
    if (!rating) return '';
    const after = Math.round(rating.before + rating.change);
    const change = after - Math.round(rating.before);
    return `Rating ${after} (${change < 0 ? '−' : '+'}${Math.abs(change)}).`;
  });
  protected readonly standing = computed(() => {
    const series = this.series();
    const { me, rival } = this.duel();
    if (!series?.bestOf) return '';
    const [mine, theirs] = [series.winsOf(me.seat), series.winsOf(rival.seat)];
    const score = `${Math.max(mine, theirs)}–${Math.min(mine, theirs)}`;
    if (mine === theirs) return `The series is level at ${score}.`;
    if (series.champion === null)
      return `${mine > theirs ? 'You lead' : 'You trail'} the series ${mine}–${theirs}.`;
    return `${mine > theirs ? 'You take' : `${this.subject()} takes`} the series ${score}.`;
  });
  protected readonly isWaiting = computed(
    () => this.duel().me.wantsRematch && this.duel().match.rematchId === null,
  );
  protected readonly hasLapsed = computed(() => {
    const { events, me } = this.duel();
    const last = events.at(-1);
    return last?.type === 'RematchWithdrawn' && last.lapsed === true && last.seat === me.seat;
  });

  protected readonly offersNewRival = computed(() => {
    const { listed, outcome, rules } = this.duel().match;
    return listed || (outcome?.wasAborted === true && rules.clockSeconds !== null);
  });

  /** The rival has gone, so offering them a rematch is not the thing to do next. */
  protected readonly isAlone = computed(() => {
    const { match, me, rival } = this.duel();
    const here = this.session.connected();
    const hasGone = rival.isPerson && here.includes(me.seat) && !here.includes(rival.seat);
    return hasGone && !rival.wantsRematch && match.rematchId === null;
  });
  protected readonly nextStep = computed(() => {
    const series = this.series();
    if (this.isWaiting()) return 'Rematch offered';
    const { match, rival } = this.duel();
    if (rival.isPerson && match.rematchId !== null) return 'Go to the rematch';
    if (rival.wantsRematch) return 'Accept rematch';
    if (series?.bestOf && series.champion === null) return 'Next match';
    return rival.ai ? 'Play again' : 'Rematch';
  });
  protected readonly sides = computed(() => {
    const { me, rival } = this.duel();
    return [me, rival].map((captain) => ({
      name: captain === me ? 'You' : nameOf(this.rival()),
      shots: captain.shots,
      hits: captain.hits,
      hitRate: hitRate(captain),
    }));
  });

  protected withdraw(): void {
    void this.session.send({ type: 'withdrawRematch' });
  }

  /** Without a clock, an offer can wait for its maker as the rematch itself would. */
  protected leave(): void {
    if (this.isWaiting() && this.duel().match.rules.clockSeconds !== null) this.withdraw();
  }
}
