import { Grid } from '../marks/grid';
import { holdsSolution } from '../marks/progress';
import type { Puzzle } from '../puzzle/puzzle';
import type { Step } from './deduction';
import { LEVELS, type Level } from './level';
import { RULES } from './rules';

/** The steps of the easiest rule that has any, up to a level. */
export function easiestSteps(grid: Grid, hardest: Level): { level: Level; steps: Step[] } | null {
  for (const level of LEVELS.slice(0, LEVELS.indexOf(hardest) + 1)) {
    for (const rule of RULES[level]) {
      const steps = rule(grid);
      if (steps.length > 0) return { level, steps };
    }
  }
  return null;
}

export interface Deduced {
  readonly grid: Grid;
  /** How often each level was called on, with nothing easier to be done. */
  readonly rounds: Readonly<Record<Level, number>>;
}

/** Marks all that the rules up to a level can settle. */
export function deduce(start: Grid, hardest: Level): Deduced {
  const rounds = { easy: 0, medium: 0, hard: 0 };
  let grid = start;
  for (let next = easiestSteps(grid, hardest); next; next = easiestSteps(grid, hardest)) {
    grid = grid.with(next.steps);
    rounds[next.level]++;
  }
  return { grid, rounds };
}

/** A puzzle that has a level has exactly one solution. Null if the deductions do not reach one. */
export function levelOf(puzzle: Puzzle): Level | null {
  const { grid, rounds } = deduce(Grid.of(puzzle), 'hard');
  if (!holdsSolution(grid)) return null;
  return LEVELS.findLast((level) => rounds[level] > 0) ?? 'easy';
}
