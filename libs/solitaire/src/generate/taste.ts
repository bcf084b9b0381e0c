// What makes a sound puzzle a pleasant one. Changing any of it changes the daily puzzles.
import type { Deduced } from '../deduce/deduce';
import type { Level } from '../deduce/level';
import type { Puzzle } from '../puzzle/puzzle';

export function hasFewEmptyLines({ rows, cols }: Puzzle): boolean {
  const totals = [...rows, ...cols];
  return totals.filter((total) => total === 0).length <= totals.length / 5;
}

/** One at least, as a place to start. At most, half as many as there are ships: one more if it is easy. */
export function hasFewGivens({ fleet, hints }: Puzzle, level: Level): boolean {
  const most = Math.floor(fleet.length / 2) + (level === 'easy' ? 1 : 0);
  return hints.length >= 1 && hints.length <= most;
}

/** A medium puzzle makes one think more than once, and a hard one is not one supposition after another. */
export function isWorthItsLevel({ rounds }: Deduced, level: Level): boolean {
  switch (level) {
    case 'easy':
      return true;
    case 'medium':
      return rounds.medium >= 2;
    case 'hard':
      return rounds.hard >= 1 && rounds.hard <= 4;
  }
}
