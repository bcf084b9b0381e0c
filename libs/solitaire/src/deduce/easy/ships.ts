import type { Square } from '@battleship/engine';
import { cornersOf, exitsOf, inReadingOrder } from '../../marks/around';
import type { Grid } from '../../marks/grid';
import { squaresOfShip } from '../../puzzle/solution';
import { settle, type Reason, type Step } from '../deduction';
import { fleetLeft } from '../fleet-left';

/** Ships are straight and never touch, so a ship square has water at its corners. */
export function corners(grid: Grid): Step[] {
  return grid.runs.flatMap((run) => cornersRound(grid, squaresOfShip(run)));
}

export function cornersRound(grid: Grid, squares: readonly Square[]): Step<Reason<'corners'>>[] {
  const ships: Square[] = [];
  const water: Square[] = [];
  for (const square of squares) {
    const unknown = grid.unknownAmong(cornersOf(square));
    if (unknown.length > 0) ships.push(square);
    water.push(...unknown);
  }
  if (water.length === 0) return [];
  return [{ mark: 'water', squares: inReadingOrder(water), reason: { code: 'corners', ships } }];
}

/** A run as long as the longest ship that is left is that ship, and ends there. */
export function fullLength(grid: Grid): Step[] {
  const { lengths, open } = fleetLeft(grid);
  return open
    .filter(({ length }) => length === lengths[0])
    .flatMap((run) =>
      settle(grid, inReadingOrder(exitsOf(run)), 'water', { code: 'full-length', run }),
    );
}
