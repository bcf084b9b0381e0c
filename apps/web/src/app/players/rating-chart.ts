import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Profile } from '@battleship/contracts';
import { playersText } from '@battleship/words';
import { LinePlot } from './line-plot';

/** A rating, duel by duel. */
@Component({
  selector: 'bs-rating-chart',
  imports: [LinePlot],
  template: `
    @let chart = drawing();
    <bs-line-plot [values]="chart.ratings" [scale]="chart.scale" [label]="chart.words" />
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RatingChart {
  readonly points = input.required<Profile['ratings']>();

  protected readonly drawing = computed(() => {
    const ratings = this.points().map(({ rating }) => rating);
    const low = 50 * Math.floor((Math.min(...ratings) - 5) / 50);
    const high = 50 * Math.ceil((Math.max(...ratings) + 5) / 50);
    const words = playersText('ratingChart', {
      first: ratings[0] ?? '',
      last: ratings.at(-1) ?? '',
      duels: ratings.length - 1,
    });
    return { ratings, scale: { low, high }, words };
  });
}
