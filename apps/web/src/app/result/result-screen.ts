import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Captain, Series } from '@battleship/engine';
import { FocusOnArrival } from '../controls/focus-on-arrival';
import type { Duel } from '../match/duel';
import { Waters } from '../match/waters';
import { rivalName } from '../vocabulary';

function accuracy({ shots, hits }: Captain): string {
  return shots === 0 ? '–' : `${Math.round((100 * hits) / shots)}%`;
}

function verdictOf({ match, me, rival }: Duel): { title: string; detail: string } {
  const winner = match.outcome?.winner ?? null;
  if (winner === null) return { title: 'No contest', detail: 'This match ended without a winner.' };
  if (winner === me.seat) {
    const detail = rival.resignation
      ? 'Your rival struck their colours.'
      : 'You sank their whole fleet.';
    return { title: 'You Win!', detail };
  }
  return {
    title: rival.ai ? 'AI Wins!' : 'Your Rival Wins!',
    detail: me.resignation
      ? 'You struck your colours.'
      : `The ${rivalName(rival)} sank your whole fleet.`,
  };
}

@Component({
  selector: 'bs-result-screen',
  imports: [FocusOnArrival, RouterLink, Waters],
  templateUrl: './result-screen.html',
  styleUrl: './result-screen.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultScreen {
  readonly duel = input.required<Duel>();
  readonly series = input.required<Series | null>();
  readonly playAgain = output();

  protected readonly verdict = computed(() => verdictOf(this.duel()));
  protected readonly standing = computed(() => {
    const series = this.series();
    const { me, rival } = this.duel();
    if (!series?.bestOf) return '';
    const [mine, theirs] = [series.winsOf(me.seat), series.winsOf(rival.seat)];
    const score = `${Math.max(mine, theirs)}–${Math.min(mine, theirs)}`;
    if (mine === theirs) return `The series is level at ${score}.`;
    if (series.champion === null)
      return `${mine > theirs ? 'You lead' : 'You trail'} the series ${mine}–${theirs}.`;
    return `${mine > theirs ? 'You take' : `The ${rivalName(rival)} takes`} the series ${score}.`;
  });
  protected readonly isWaiting = computed(
    () => this.duel().me.wantsRematch && this.duel().match.rematchId === null,
  );
  protected readonly nextStep = computed(() => {
    const series = this.series();
    if (this.isWaiting()) return 'Rematch offered';
    return series?.bestOf && series.champion === null ? 'Next match' : 'Play again';
  });
  protected readonly sides = computed(() => {
    const { me, rival } = this.duel();
    return [me, rival].map((captain) => ({
      name: captain === me ? 'You' : rivalName(captain),
      shots: captain.shots,
      hits: captain.hits,
      accuracy: accuracy(captain),
    }));
  });
}
