import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { Chart, Sector, type Layout, type Rules, type Square } from '@battleship/engine';
import { Board } from '@battleship/ui';
import { helpText } from '@battleship/words/help';

const SIZE = 5;
const FLEET = [
  { name: 'Destroyer', length: 3 },
  { name: 'Patrol Boat', length: 2 },
];
const LAYOUT: Layout = [
  { row: 3, col: 1, direction: 'across' },
  { row: 0, col: 0, direction: 'across' },
];
const SHOTS: readonly Square[] = [
  { row: 1, col: 4 },
  { row: 0, col: 0 },
  { row: 0, col: 1 },
  { row: 4, col: 0 },
  { row: 3, col: 1 },
];

/** A small chart played out by the rules in force: two ships as they hide, or as a rival finds them. */
@Component({
  selector: 'bs-help-figure',
  imports: [Board],
  template: `<bs-board
    inert
    [label]="t('example')"
    [sector]="sector()"
    [chart]="chart()"
    [aim]="seenBy() === 'rival' ? [{ row: 3, col: 2 }] : []"
  />`,
  styles: ':host { display: grid; width: 9.5rem; height: 9.5rem; }',
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HelpFigure {
  readonly rules = input.required<Rules>();
  readonly seenBy = input.required<'owner' | 'rival'>();

  protected readonly t = helpText;
  protected readonly chart = computed(() => new Chart(SIZE, this.rules().letters));
  protected readonly sector = computed(() => {
    let known = Sector.empty({ ...this.rules(), size: SIZE, fleet: FLEET });
    let real = known.withLayout(LAYOUT);
    if (this.seenBy() === 'owner') return real;
    for (const square of SHOTS) {
      const impact = real.resolve(square);
      real = real.withImpact(impact);
      known = known.withImpact(impact).withFreeWater(1);
    }
    return known;
  });
}
