import { countBits, type Grid } from '../marks/grid';
import { directionOf, lengthOf, squareOn, totalOf, type Line } from '../marks/line';
import type { Ship } from '../puzzle/solution';
import { isFound } from './fleet-left';

/**
 * The berths of a ship that is not yet found: the places where it would cover no water, touch no other
 * ship square, take no line over its total, and not end on a given middle. It stops at `limit`.
 *
 * This is the generator's inner loop, so it slides the ship along each line as a mask.
 */
export function berthsOf(grid: Grid, length: number, limit = Infinity): Ship[] {
  const berths: Ship[] = [];
  const met = { row: 0, col: 0 };
  for (const line of grid.lines) if (grid.missing(line) <= 0) met[line.axis] |= 1 << line.index;

  for (const line of grid.lines) {
    const direction = directionOf(line);
    const total = totalOf(grid.puzzle, line);
    if (total < length || (direction === 'down' && length === 1)) continue;
    const ships = grid.mask(line, 'ship');
    const blocked = grid.mask(line, 'water') | (met[direction === 'down' ? 'row' : 'col'] & ~ships);
    const beside = grid.shipsBeside(line);
    const lastStart = lengthOf(grid.puzzle, line) - length;

    for (let start = 0; start <= lastStart; start++) {
      const hull = ((1 << length) - 1) << start;
      const reach = hull | (hull << 1) | (hull >> 1);
      if (hull & blocked || reach & beside || reach & ~hull & ships) continue;
      if (countBits(ships | hull) > total) continue;
      if (hull & ships && endsOnMiddle(grid, line, start, start + length - 1)) continue;
      const { row, col } = squareOn(line, start);
      const berth = { row, col, length, direction };
      if ((hull & ships) === hull && isFound(grid, berth)) continue;
      if (berths.push(berth) >= limit) return berths;
    }
  }
  return berths;
}

function endsOnMiddle(grid: Grid, { axis, index }: Line, first: number, last: number): boolean {
  return grid.puzzle.hints.some((hint) => {
    const step = axis === 'row' ? hint.col : hint.row;
    return hint.is === 'middle' && hint[axis] === index && (step === first || step === last);
  });
}
