import { DIRECTIONS, turned, type Square } from '@battleship/engine';
import { cornersOf, sidesOf } from '../../marks/around';
import type { Grid } from '../../marks/grid';
import { lineThrough, totalOf, type Line } from '../../marks/line';
import { settle, type Step } from '../deduction';
import { middlesOf } from '../easy/givens';

/** A ship cannot pass through its given middle along a line whose total has no room for it. */
export function middleTotal(grid: Grid): Step[] {
  return middlesOf(grid).flatMap((middle) =>
    DIRECTIONS.flatMap((direction) => {
      const line = lineThrough(middle, direction === 'down' ? 'col' : 'row');
      const total = totalOf(grid.puzzle, line);
      const needed =
        grid.count(line, 'ship') + grid.unknownAmong(sidesOf(middle, direction)).length;
      if (needed <= total) return [];
      const reason = { code: 'middle-total', middle, line, total, needed } as const;
      return settle(grid, sidesOf(middle, turned(direction)), 'ship', reason);
    }),
  );
}

/** A square is water if the water at the corners of a ship there would leave the next line short. */
export function starvesLine(grid: Grid): Step[] {
  // A square has two corners on such a line, and a line with none to spare is an easy matter.
  const tight = grid.lines.filter((line) => grid.spare(line) === 1);
  return tight.flatMap((line) =>
    unknownBeside(grid, line).flatMap((square): Step[] => {
      const onLine = cornersOf(square).filter((corner) => corner[line.axis] === line.index);
      const corners = grid.unknownAmong(onLine);
      const missing = grid.missing(line);
      const left = grid.count(line, 'unknown') - corners.length;
      if (left >= missing) return [];
      const reason = { code: 'starves-line', line, corners, missing, left } as const;
      return [{ mark: 'water', squares: [square], reason }];
    }),
  );
}

function unknownBeside(grid: Grid, { axis, index }: Line): Square[] {
  return grid
    .along(axis)
    .filter((line) => Math.abs(line.index - index) === 1)
    .flatMap((line) => grid.squaresIn(line, 'unknown'));
}
