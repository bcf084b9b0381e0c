import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import {
  Chart,
  Sector,
  type Layout,
  type Lettering,
  type Rules,
  type Square,
} from '@battleship/engine';
import { Board } from '@battleship/ui';
import { helpText } from '@battleship/words';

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
    [fogged]="seenBy() === 'rival'"
    [chart]="chart()"
    [aim]="seenBy() === 'rival' ? [isOneSquare() ? { row: 2, col: 3 } : { row: 3, col: 2 }] : []"
  />`,
  styles: ':host { display: grid; width: 11.5rem; height: 11.5rem; }',
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HelpFigure {
  readonly rules = input.required<Rules>();
  readonly lettering = input.required<Lettering | null>();
  readonly seenBy = input.required<'owner' | 'rival'>();

  protected readonly t = helpText;
  protected readonly chart = computed(
    () => new Chart(SIZE, this.rules().letters, undefined, this.lettering()),
  );
  /** Where every ship is one square, longer ones would teach the wrong hunt. */
  protected readonly isOneSquare = computed(() =>
    this.rules().fleet.every(({ length }) => length === 1),
  );
  protected readonly sector = computed(() => {
    const example = this.isOneSquare() ? FLEET.map((ship) => ({ ...ship, length: 1 })) : FLEET;
    let known = Sector.empty({ ...this.rules(), size: SIZE, fleet: example });
    let real = known.withLayout(LAYOUT);
    if (this.seenBy() === 'owner') return real;
    for (const square of SHOTS) {
      if (known.markAt(square) !== 'open') continue;
      const impact = real.resolve(square);
      real = real.withImpact(impact);
      known = known.withImpact(impact).withFreeWater(1);
    }
    return known;
  });
}
