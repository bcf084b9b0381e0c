import { DIRECTIONS, type Square } from '@battleship/engine';
import type { Hint, Puzzle } from '../puzzle/puzzle';
import { pieceOfShip } from '../puzzle/solution';
import { Board } from './board';
import { emptyLines, sumOf } from './lines';

/** The board that a search begins from, or `null` if the puzzle's numbers alone rule it out. */
export function setUp(puzzle: Puzzle, ships: readonly Square[]): Board | null {
  if (!addsUp(puzzle)) return null;
  const { rows, cols, fleet, hints } = puzzle;
  const lengths = [...new Set(fleet)].sort((a, b) => b - a);
  const board = new Board(
    emptyLines('across', rows, cols.length, lengths),
    emptyLines('down', cols, rows.length, lengths),
    lengths,
    lengths.map((length) => fleet.filter((each) => each === length).length),
  );
  for (const hint of hints) {
    if (hint.is === 'water') board.markWater(board.rows, hint.row, 1 << hint.col);
    else givePiece(board, hint);
  }
  for (const { row, col } of ships) board.markShip(board.rows, row, 1 << col);
  return board.isBroken ? null : board;
}

function addsUp({ rows, cols, fleet }: Puzzle): boolean {
  return (
    rows.every((total) => total <= cols.length) &&
    cols.every((total) => total <= rows.length) &&
    fleet.every((length) => length <= Math.max(rows.length, cols.length)) &&
    sumOf(rows) === sumOf(fleet) &&
    sumOf(cols) === sumOf(fleet)
  );
}

/** The square is ship, and no ship may lie so that it shows another piece there. */
function givePiece(board: Board, { row, col, is }: Hint): void {
  board.markShip(board.rows, row, 1 << col);
  for (const direction of DIRECTIONS) {
    const [line, square] = direction === 'across' ? [row, col] : [col, row];
    for (const [kind, length] of board.lengths.entries()) {
      for (let step = 0; step < length && step <= square; step++) {
        const berth = { direction, kind, line, start: square - step };
        if (pieceOfShip(board.shipIn(berth), step) !== is) board.forbid(berth);
      }
    }
  }
}
