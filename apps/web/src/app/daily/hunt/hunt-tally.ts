import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { huntScreenText as t } from '@battleship/words';
import { FigureRow, type Figure } from '../figure-row';
import type { Hunt } from './hunt';

/** How far a hunt has come. */
@Component({
  selector: 'bs-hunt-tally',
  imports: [FigureRow],
  template: `<bs-figure-row [of]="figures()" />`,
  styles: ':host { display: block; }',
  host: { 'data-testid': 'tally' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HuntTally {
  readonly hunt = input.required<Hunt>();

  protected readonly figures = computed((): Figure[] => {
    const { me, rival } = this.hunt();
    const squares = rival.sector.ships.reduce((sum, { length }) => sum + length, 0);
    return [
      { name: t('shots', { count: me.shots }), value: me.shots },
      { name: t('hits'), value: t('hitsOf', { hits: me.hits, squares }) },
      {
        name: t('shipsLeft', { count: rival.sector.shipsAfloat }),
        value: rival.sector.shipsAfloat,
      },
    ];
  });
}
