import type { Square } from '@battleship/engine';
import type { Puzzle } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';
import { choose } from './choose';
import { narrow } from './narrow';
import { setUp } from './set-up';

/** How far solutions are counted, unless a caller says otherwise. */
export const MOST_SOLUTIONS = 100_000;

/** A few milliseconds' worth. */
const STEPS_BETWEEN_ASKING = 256;

export interface SolveOptions {
  /** The count at which to stop. 2 is enough to tell whether a solution is the only one. */
  readonly limit?: number;
  /** Asked every few milliseconds. */
  readonly shouldStop?: () => boolean;
  /** Squares that have to hold a ship, whichever piece of it. */
  readonly ships?: readonly Square[];
}

export interface Solved {
  /** Final only if the search is `complete`: otherwise there may be more. */
  readonly solutions: number;
  readonly solution: Solution | null;
  readonly end: 'complete' | 'limit' | 'stopped';
}

/** Counts the solutions of a puzzle that `checkPuzzle` accepts. Ships of one length are alike. */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): Solved {
  const { limit = MOST_SOLUTIONS, shouldStop, ships = [] } = options;
  const first = setUp(puzzle, ships);
  const pending = first ? [first] : [];
  let solutions = 0;
  let solution: Solution | null = null;
  let steps = 0;
  for (let board = pending.pop(); board; board = pending.pop()) {
    if (++steps % STEPS_BETWEEN_ASKING === 0 && shouldStop?.())
      return { solutions, solution, end: 'stopped' };
    if (!narrow(board)) continue;
    if (board.unplaced.every((count) => count === 0)) {
      solution ??= board.ships();
      if (++solutions >= limit) return { solutions, solution, end: 'limit' };
      continue;
    }
    const berth = choose(board);
    if (!berth) continue;
    const tried = board.copy();
    tried.place(berth);
    board.forbid(berth);
    pending.push(board, tried);
  }
  return { solutions, solution, end: 'complete' };
}
