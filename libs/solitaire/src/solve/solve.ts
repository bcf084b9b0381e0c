import type { Square } from '@battleship/engine';
import type { Puzzle } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';
import { Agenda } from './agenda';
import { choose } from './choose';
import { narrow } from './narrow';
import { setUp } from './set-up';
import { isNearlyDone, sweep } from './sweep';
import { TotalsCheck } from './totals';

/** How far solutions are counted, unless a caller says otherwise. */
export const MOST_SOLUTIONS = 100_000;

export interface SolveOptions {
  /** The count at which to stop. 2 is enough to tell whether a solution is the only one. */
  readonly limit?: number;
  /** Asked before each step of the search, which is many thousand times a second. */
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

/**
 * Counts the solutions of a puzzle that `checkPuzzle` accepts. Each step reasons as far as it can, and
 * then splits the board in two: with a ship in some berth, and with none of that length there. No
 * solution is in both, so ships of one length are alike.
 */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): Solved {
  const { limit = MOST_SOLUTIONS, shouldStop, ships = [] } = options;
  const first = setUp(puzzle, ships);
  if (!first) return { solutions: 0, solution: null, end: 'complete' };
  const agenda = new Agenda(first);
  const totals = new TotalsCheck(first.lengths);
  let solutions = 0;
  let solution: Solution | null = null;

  while (solutions < limit) {
    const board = agenda.next(solutions);
    if (!board) return { solutions, solution, end: 'complete' };
    if (shouldStop?.()) return { solutions, solution, end: 'stopped' };
    if (!narrow(board)) continue;
    if (board.longestKind() < 0) {
      solution ??= board.ships();
      solutions++;
      continue;
    }
    if (!isNearlyDone(board)) {
      if (!totals.allows(board)) continue;
    } else if (solution) {
      solutions += sweep(board, limit - solutions);
      continue;
    } else if (sweep(board, 1) === 0) {
      // A sweep only counts, so until there is a solution to show, it only rules boards out.
      continue;
    }

    const berth = choose(board);
    if (!berth) continue;
    const withShip = board.copy();
    withShip.place(berth);
    board.forbid(berth);
    agenda.add(board);
    agenda.add(withShip);
  }
  return { solutions: limit, solution, end: 'limit' };
}
