// What makes a sound puzzle a pleasant one. Changing any of it changes the daily puzzles.
import { deduce } from '../deduce/deduce';
import type { Level } from '../deduce/level';
import { Grid } from '../marks/grid';
import type { Puzzle } from '../puzzle/puzzle';

const FEWEST_MEDIUM_ROUNDS = 2;
const MOST_HARD_ROUNDS = 4;

export function hasFewEmptyLines({ rows, cols }: Puzzle): boolean {
  const totals = [...rows, ...cols];
  return totals.filter((total) => total === 0).length <= totals.length / 5;
}

/** One at least, as a place to start. A medium or hard 6 x 6 may have 3, an 8 x 8 4, and a 10 x 10 5. */
export function hasFewGivens({ rows, hints }: Puzzle, level: Level): boolean {
  const size = rows.length;
  const most = Math.max(Math.floor(size / 2), size - 5) + (level === 'easy' ? 1 : 0);
  return hints.length >= 1 && hints.length <= most;
}

/**
 * The level below must get stuck with two lines' worth of squares open, and not at a last small choice.
 * A medium puzzle then makes one think more than once, and a hard one is not all suppositions.
 */
export function isWorthItsLevel(puzzle: Puzzle, level: Level): boolean {
  if (level === 'easy') return true;
  const stuck = deduce(Grid.of(puzzle), level === 'hard' ? 'medium' : 'easy').grid;
  if (stuck.squares('unknown').length < 2 * puzzle.rows.length) return false;
  const { rounds } = deduce(stuck, level);
  return level === 'hard' ? rounds.hard <= MOST_HARD_ROUNDS : rounds.medium >= FEWEST_MEDIUM_ROUNDS;
}
