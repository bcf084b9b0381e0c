import { ChangeDetectionStrategy, Component } from '@angular/core';
import { Chart, PRESETS, Sector, type Layout } from '@battleship/engine';
import { Board } from '@battleship/ui/first-screen';
import { homeText } from '@battleship/words/home';

const LAYOUT: Layout = [
  { row: 1, col: 1, direction: 'across' },
  { row: 3, col: 6, direction: 'down' },
  { row: 6, col: 1, direction: 'across' },
  { row: 2, col: 0, direction: 'down' },
  { row: 3, col: 2, direction: 'across' },
];
const SHOTS = [
  [0, 6],
  [5, 2],
  [7, 5],
  [4, 4],
  [2, 7],
  [3, 2],
  [3, 3],
  [7, 0],
  [5, 5],
  [4, 6],
] as const;

/** A battle in progress, as the home page's picture. */
@Component({
  selector: 'bs-home-scene',
  imports: [Board],
  template: `<bs-board
    [label]="t('picture')"
    [sector]="sector"
    [chart]="chart"
    [aim]="[{ row: 5, col: 6 }]"
  />`,
  styles: ':host { display: grid; aspect-ratio: 1; }',
  host: { inert: '', 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HomeScene {
  protected readonly t = homeText;
  protected readonly chart = new Chart(8, 'rows');
  protected readonly sector = SHOTS.reduce(
    (sector, [row, col]) => sector.withImpact(sector.resolve({ row, col })),
    Sector.empty({ ...PRESETS.classic.rules, size: 8 }).withLayout(LAYOUT),
  );
}
