import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Captain, ResignationReason, Series } from '@battleship/engine';
import { FocusOnArrival, nameOf, percent } from '@battleship/ui';
import type { Duel } from '../match/duel';
import { MatchSession } from '../match/match-session';
import { Waters } from '../match/waters';
import { SealCheck } from '../replay/seal-check';

function hitRate({ shots, hits }: Captain): string {
  return shots === 0 ? '–' : percent(hits / shots);
}

const THEIR_REASONS: Readonly<Record<ResignationReason, string>> = {
  resigned: 'Your rival struck their colours.',
  timeouts: 'Your rival let three turns run out.',
  abandoned: 'Your rival made no move for a week.',
};
const OWN_REASONS: Readonly<Record<ResignationReason, string>> = {
  resigned: 'You struck your colours.',
  timeouts: 'You let three turns run out.',
  abandoned: 'You made no move for a week.',
};

/** `rivalName` starts a sentence. */
function verdictOf(
  { match, me, rival }: Duel,
  rivalName: string,
): { title: string; detail: string } {
  const winner = match.outcome?.winner ?? null;
  if (winner === null)
    return {
      title: 'No contest',
      detail: `${match.outcome?.wasClosed ? 'An admin ended it' : 'A captain left before the battle'}, so it counts nowhere.`,
    };
  if (winner === me.seat) {
    const detail = rival.resignation
      ? THEIR_REASONS[rival.resignation]
      : 'You sank their whole fleet.';
    return { title: 'You Win!', detail };
  }
  return {
    title: rival.ai ? 'AI Wins!' : 'Your Rival Wins!',
    detail: me.resignation ? OWN_REASONS[me.resignation] : `${rivalName} sank your whole fleet.`,
  };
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
    if (!rating) return '';
    const change = Math.round(rating.change);
    return `Rating ${Math.round(rating.before + rating.change)} (${change < 0 ? '−' : '+'}${Math.abs(change)}).`;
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
}
