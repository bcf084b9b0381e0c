import { DIRECTIONS } from '@battleship/engine';
import { covers, exitsOf, inReadingOrder, sidesOf } from '../../marks/around';
import type { Grid } from '../../marks/grid';
import type { Step } from '../deduction';
import { fleetLeft } from '../fleet-left';

/** A run that is not the length of any ship that is left is longer, and may have only one way to go. */
export function mustGrow(grid: Grid): Step[] {
  const { lengths, open } = fleetLeft(grid);
  return open.flatMap((run): Step[] => {
    const squares = grid.unknownAmong(exitsOf(run));
    if (lengths.includes(run.length) || squares.length !== 1) return [];
    return [{ mark: 'ship', squares, reason: { code: 'must-grow', run } }];
  });
}

/** The gap between two runs is water if together they would be longer than any ship that is left. */
export function tooLong(grid: Grid): Step[] {
  const { lengths, open } = fleetLeft(grid);
  const [longest = 0] = lengths;
  return inReadingOrder(grid.unknownAmong(open.flatMap(exitsOf))).flatMap((gap) =>
    DIRECTIONS.flatMap((direction): Step[] => {
      const runs = open.filter(
        (run) =>
          (run.length === 1 || run.direction === direction) &&
          sidesOf(gap, direction).some((side) => covers(run, side)),
      );
      const length = runs.reduce((sum, run) => sum + run.length, 1);
      if (runs.length < 2 || length <= longest) return [];
      return [
        { mark: 'water', squares: [gap], reason: { code: 'too-long', runs, length, longest } },
      ];
    }),
  );
}
