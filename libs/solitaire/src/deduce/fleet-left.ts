import { exitsOf } from '../marks/around';
import type { Grid } from '../marks/grid';
import type { Ship } from '../puzzle/solution';

/** How far the marks have got with the fleet. A ship is found once it has water at both ends. */
export interface FleetLeft {
  /** The length of each ship that is not found, longest first. */
  readonly lengths: readonly number[];
  /** The runs of ship squares that may yet grow. */
  readonly open: readonly Ship[];
  /** A found ship for which the fleet has no place. */
  readonly surplus: Ship | undefined;
}

export function fleetLeft(grid: Grid): FleetLeft {
  const lengths = grid.puzzle.fleet.toSorted((a, b) => b - a);
  const open: Ship[] = [];
  let surplus: Ship | undefined;
  for (const run of grid.runs) {
    if (!isFound(grid, run)) open.push(run);
    else if (lengths.includes(run.length)) lengths.splice(lengths.indexOf(run.length), 1);
    else surplus = run;
  }
  return { lengths, open, surplus };
}

export function isFound(grid: Grid, run: Ship): boolean {
  return exitsOf(run).every((exit) => grid.at(exit) === 'water');
}

/** Each length once, with the number of ships that have it. */
export function kindsOf(lengths: readonly number[]): { length: number; count: number }[] {
  return [...new Set(lengths)].map((length) => ({
    length,
    count: lengths.filter((each) => each === length).length,
  }));
}
