import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Profile } from '@battleship/contracts';
import { playersText } from '@battleship/words/players';

/** A rating, duel by duel. */
@Component({
  selector: 'bs-rating-chart',
  template: `
    @let chart = drawing();
    <div class="scale quiet figures" aria-hidden="true">
      <span>{{ chart.high }}</span><span>{{ chart.low }}</span>
    </div>
    <svg
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      role="img"
      [attr.aria-label]="chart.words"
    >
      <polygon [attr.points]="'0,100 ' + chart.line + ' 100,100'" />
      <polyline [attr.points]="chart.line" />
    </svg>
  `,
  styles: `
    :host {
      display: flex;
      gap: 8px;
      height: 5.5rem;
    }
    .scale {
      display: grid;
      align-content: space-between;
      font-size: 0.75rem;
      line-height: 1;
    }
    svg {
      flex: 1;
      min-width: 0;
      border-block: 1px solid var(--border);
    }
    polygon {
      fill: var(--text);
      fill-opacity: 0.1;
    }
    polyline {
      fill: none;
      stroke: var(--text);
      stroke-width: 2;
      stroke-linejoin: round;
      vector-effect: non-scaling-stroke;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RatingChart {
  readonly points = input.required<Profile['ratings']>();

  protected readonly drawing = computed(() => {
    const ratings = this.points().map(({ rating }) => rating);
    const low = 50 * Math.floor((Math.min(...ratings) - 5) / 50);
    const high = 50 * Math.ceil((Math.max(...ratings) + 5) / 50);
    const duels = ratings.length - 1;
    const line = ratings
      .map((rating, duel) => `${(100 * duel) / duels},${(100 * (high - rating)) / (high - low)}`)
      .join(' ');
    const words = playersText('ratingChart', {
      first: ratings[0] ?? '',
      last: ratings.at(-1) ?? '',
      duels,
    });
    return { low, high, line, words };
  });
}
