import type { Square } from '@battleship/engine';
import type { Piece, Puzzle } from '../puzzle/puzzle';
import { includes } from './around';
import { squaresIn, totalOf, type Line } from './line';

export type Known = 'ship' | 'water';
export type Mark = Known | 'unknown';

/** What the player has put on each square, row by row. The given squares are among them. */
export type Marks = readonly (readonly Mark[])[];

export function opposite(mark: Known): Known {
  return mark === 'ship' ? 'water' : 'ship';
}

export function markOf(piece: Piece): Known {
  return piece === 'water' ? 'water' : 'ship';
}

export function markAt(marks: Marks, { row, col }: Square): Mark {
  return marks[row]?.[col] ?? 'unknown';
}

export function givenAt({ hints }: Puzzle, { row, col }: Square): Piece | undefined {
  return hints.find((hint) => hint.row === row && hint.col === col)?.is;
}

export function startingMarks(puzzle: Puzzle): Marks {
  return puzzle.rows.map((_, row) =>
    puzzle.cols.map((_, col) => {
      const given = givenAt(puzzle, { row, col });
      return given ? markOf(given) : 'unknown';
    }),
  );
}

/** Given squares stay as they are. If nothing changes, the same marks come back. */
export function withMark(
  puzzle: Puzzle,
  marks: Marks,
  squares: readonly Square[],
  mark: Mark,
): Marks {
  const changed = squares.filter((square) => {
    const old = marks[square.row]?.[square.col];
    return old !== undefined && old !== mark && !givenAt(puzzle, square);
  });
  if (changed.length === 0) return marks;
  return marks.map((line, row) =>
    line.map((old, col) => (includes(changed, { row, col }) ? mark : old)),
  );
}

/** Marks a line's unknown squares: as ship if its total needs them all, and otherwise as water. */
export function fillLine(puzzle: Puzzle, marks: Marks, line: Line): Marks {
  const possible = squaresIn(puzzle, line).filter((square) => markAt(marks, square) !== 'water');
  const unknown = possible.filter((square) => markAt(marks, square) === 'unknown');
  const mark = possible.length === totalOf(puzzle, line) ? 'ship' : 'water';
  return withMark(puzzle, marks, unknown, mark);
}
