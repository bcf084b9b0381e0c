import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Captain } from '@battleship/engine';
import { FocusOnArrival } from '../focus-on-arrival';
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
  readonly playAgain = output();

  protected readonly verdict = computed(() => verdictOf(this.duel()));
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
