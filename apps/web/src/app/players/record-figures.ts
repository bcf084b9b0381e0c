import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Profile } from '@battleship/contracts';
import { percent, tenths } from '@battleship/ui';
import { playersText } from '@battleship/words';

function streakInWords(streak: number): string {
  if (streak === 0) return '–';
  return playersText(streak > 0 ? 'winStreak' : 'lossStreak', { count: Math.abs(streak) });
}

@Component({
  selector: 'bs-record-figures',
  template: `
    <dl data-testid="figures">
      @for (figure of figures(); track $index) {
        <div>
          <dt class="quiet">{{ figure[0] }}</dt>
          <dd class="figures">{{ figure[1] }}</dd>
        </div>
      }
    </dl>
  `,
  styles: `
    dl {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
      gap: 16px 8px;
      margin: 0;
    }
    /* Figures stay in line under a label that takes two. */
    div {
      display: grid;
      grid-row: span 2;
      grid-template-rows: subgrid;
      row-gap: 0;
    }
    dt {
      align-self: end;
      font-size: 0.8rem;
    }
    dd {
      margin: 0;
      font-size: clamp(1.05rem, 5vw, 1.35rem);
      font-weight: 600;
    }
    /* A streak is a figure and a word, which is longer in other languages. */
    dd:not(:lang(en)) {
      font-size: clamp(0.95rem, 4.6vw, 1.1rem);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RecordFigures {
  readonly of = input.required<Profile['stats']>();

  protected readonly figures = computed((): readonly (readonly [string, string | number])[] => {
    const stats = this.of();
    return [
      [playersText('wins'), stats.won],
      [playersText('losses'), stats.played - stats.won],
      [playersText('hitRate'), stats.accuracy === null ? '–' : percent(stats.accuracy)],
      [playersText('streak'), streakInWords(stats.streak)],
      [playersText('bestStreak'), streakInWords(stats.bestStreak)],
      [playersText('shotsToWin'), tenths(stats.meanShotsToWin)],
    ];
  });
}
