// Places as the classic chart prints them: rows are lettered, and columns numbered.
import { Chart, type Square } from '@battleship/engine';
import { hintText as t, listOf } from '@battleship/words';
import { lastSquareOf } from '../marks/around';
import type { Axis, Line } from '../marks/line';
import { LARGEST_GRID } from '../puzzle/puzzle';
import type { Ship } from '../puzzle/solution';

const CHART = new Chart(LARGEST_GRID, 'rows');

export function squareName(square: Square): string {
  return CHART.label(square);
}

export function squareNames(squares: readonly Square[]): string {
  return listOf(squares.map(squareName));
}

/** Such as "B2 to B5". */
export function stretchName(ship: Ship): string {
  const from = squareName(ship);
  return ship.length === 1 ? from : t('stretch', { from, to: squareName(lastSquareOf(ship)) });
}

export function stretchNames(ships: readonly Ship[], joinedBy: 'and' | 'or' = 'and'): string {
  const inOrder = ships.toSorted((a, b) => a.row - b.row || a.col - b.col);
  return listOf(inOrder.map(stretchName), joinedBy);
}

export function lineName({ axis, index }: Line): { axis: Axis; line: string } {
  return { axis, line: (axis === 'row' ? CHART.rowLabels : CHART.columnLabels)[index] ?? '' };
}
