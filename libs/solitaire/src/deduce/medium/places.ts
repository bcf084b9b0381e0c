import type { Square } from '@battleship/engine';
import { covers, includes, inReadingOrder, ringOf } from '../../marks/around';
import type { Grid } from '../../marks/grid';
import { squaresOfShip, type Ship } from '../../puzzle/solution';
import { berthsOf } from '../berths';
import { settle, type Reason, type Step } from '../deduction';
import { fleetLeft, kindsOf } from '../fleet-left';

/** More would be too many to name in a hint, or to hold in mind. */
const MOST_BERTHS = 4;

/** Where the ships of one length have only as many berths as they need, they take them all. */
export function onlyBerths(grid: Grid): Step<Reason<'only-berths'>>[] {
  return kindsOf(fleetLeft(grid).lengths).flatMap(({ length, count }) => {
    const berths = berthsOf(grid, length, count + 1);
    if (berths.length !== count) return [];
    const reason = { code: 'only-berths', length, berths } as const;
    const ships = settle(grid, inReadingOrder(berths.flatMap(squaresOfShip)), 'ship', reason);
    if (ships.length > 0) return ships;
    return settle(grid, inReadingOrder(berths.flatMap(ringOf)), 'water', reason);
  });
}

/** A square is ship if the last ship of a length covers it in every berth, and water if it always touches it. */
export function everyBerth(grid: Grid): Step[] {
  return kindsOf(fleetLeft(grid).lengths).flatMap(({ length, count }) => {
    if (count > 1) return [];
    const berths = berthsOf(grid, length, MOST_BERTHS + 1);
    if (berths.length < 2 || berths.length > MOST_BERTHS) return [];
    const reason = { code: 'every-berth', length, berths } as const;
    return [
      ...settle(grid, sharedBy(berths, squaresOfShip), 'ship', reason),
      ...settle(grid, sharedBy(berths, ringOf), 'water', reason),
    ];
  });
}

function sharedBy(berths: readonly Ship[], squaresOf: (berth: Ship) => Square[]): Square[] {
  return berths
    .map(squaresOf)
    .reduce((shared, squares) => shared.filter((square) => includes(squares, square)));
}

/** A square is water if no ship that is left has a berth over it. */
export function nothingFits(grid: Grid): Step[] {
  const lengths = [...new Set(fleetLeft(grid).lengths)];
  const berths = lengths.toReversed().flatMap((length) => berthsOf(grid, length));
  return grid
    .squares('unknown')
    .filter((square) => !berths.some((berth) => covers(berth, square)))
    .map((square) => ({
      mark: 'water',
      squares: [square],
      reason: { code: 'nothing-fits', lengths },
    }));
}
