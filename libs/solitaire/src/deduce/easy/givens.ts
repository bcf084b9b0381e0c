import { DIRECTIONS, sameSquare, turned, type Square } from '@battleship/engine';
import { ringOf, sidesOf } from '../../marks/around';
import type { Grid } from '../../marks/grid';
import { settle, type End, type Reason, type Step } from '../deduction';

function nextTo(end: Square, is: End): Square {
  const [before, after] = sidesOf(end, is === 'top' || is === 'bottom' ? 'down' : 'across');
  return is === 'top' || is === 'left' ? after : before;
}

/** A ship goes on from its given end. */
export function givenEnd(grid: Grid): Step[] {
  return grid.puzzle.hints.flatMap(({ row, col, is }) => {
    if (is === 'water' || is === 'single' || is === 'middle') return [];
    const given = { row, col };
    return settle(grid, [nextTo(given, is)], 'ship', { code: 'given-end', given, is });
  });
}

/** A given single has water all round it, and so has a given end, but for where its ship goes on. */
export function roundGiven(grid: Grid): Step[] {
  return grid.puzzle.hints.flatMap(({ row, col, is }) => {
    if (is === 'water' || is === 'middle') return [];
    const given = { row, col };
    const next = is === 'single' ? given : nextTo(given, is);
    const ring = ringOf({ row, col, length: 1, direction: 'across' });
    const water = ring.filter((square) => !sameSquare(square, next));
    return settle(grid, water, 'water', { code: 'round-given', given, is });
  });
}

export function middlesOf(grid: Grid): Square[] {
  return grid.puzzle.hints
    .filter(({ is }) => is === 'middle')
    .map(({ row, col }) => ({ row, col }));
}

/** A ship that cannot pass through its given middle one way passes through it the other. */
export function middleBlocked(grid: Grid): Step<Reason<'middle-blocked'>>[] {
  return middlesOf(grid).flatMap((middle) =>
    DIRECTIONS.flatMap((direction) => {
      const blocker = sidesOf(middle, turned(direction)).find((side) => grid.at(side) === 'water');
      if (!blocker) return [];
      const water = grid.has(blocker) ? blocker : null;
      const reason = { code: 'middle-blocked', middle, water, direction } as const;
      return settle(grid, sidesOf(middle, direction), 'ship', reason);
    }),
  );
}
