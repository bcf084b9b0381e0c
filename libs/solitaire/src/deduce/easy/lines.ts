import type { Grid } from '../../marks/grid';
import { totalOf } from '../../marks/line';
import type { Reason, Step } from '../deduction';

/** A line that has all its ship squares is water elsewhere. */
export function lineMet(grid: Grid): Step<Reason<'line-met'>>[] {
  return grid.lines
    .filter((line) => grid.mask(line, 'unknown') !== 0 && grid.missing(line) === 0)
    .map((line) => ({
      mark: 'water',
      squares: grid.squaresIn(line, 'unknown'),
      reason: { code: 'line-met', line, total: totalOf(grid.puzzle, line) },
    }));
}

/** A line that needs as many ship squares as it has unknown ones has a ship on each. */
export function lineNeedsAll(grid: Grid): Step<Reason<'line-needs-all'>>[] {
  return grid.lines
    .filter((line) => grid.mask(line, 'unknown') !== 0 && grid.spare(line) === 0)
    .map((line) => ({
      mark: 'ship',
      squares: grid.squaresIn(line, 'unknown'),
      reason: {
        code: 'line-needs-all',
        line,
        total: totalOf(grid.puzzle, line),
        missing: grid.missing(line),
      },
    }));
}
