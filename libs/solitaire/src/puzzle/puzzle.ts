import type { Square } from '@battleship/engine';

/** The most rows, and the most columns. */
export const LARGEST_GRID = 15;

/** What a square can hold. `top` is a ship's top end, and `middle` an inner square of one that lies either way. */
export const PIECES = ['water', 'single', 'middle', 'top', 'bottom', 'left', 'right'] as const;
export type Piece = (typeof PIECES)[number];

/** A square that the puzzle gives away. */
export interface Hint extends Square {
  readonly is: Piece;
}

export interface Puzzle {
  /** How many squares of each row hold a ship, from the top. */
  readonly rows: readonly number[];
  /** The same for each column, from the left. */
  readonly cols: readonly number[];
  /** The ships' lengths, in any order. */
  readonly fleet: readonly number[];
  readonly hints: readonly Hint[];
}
