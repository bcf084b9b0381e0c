import type { Square } from '@battleship/engine';
import type { Piece, Puzzle } from './puzzle';

/** A ship on the grid, by its top or left end. One of a single square is never `vertical`. */
export interface Ship extends Square {
  readonly length: number;
  readonly vertical: boolean;
}

export type Solution = readonly Ship[];

export function squaresOfShip({ row, col, length, vertical }: Ship): Square[] {
  return Array.from({ length }, (_, step) =>
    vertical ? { row: row + step, col } : { row, col: col + step },
  );
}

/** The piece that a ship shows so many squares from its top or left end. */
export function pieceOfShip({ length, vertical }: Ship, step: number): Piece {
  if (length === 1) return 'single';
  if (step === 0) return vertical ? 'top' : 'left';
  if (step === length - 1) return vertical ? 'bottom' : 'right';
  return 'middle';
}

/** What each square holds, row by row. */
export function piecesOfSolution(
  { rows, cols }: Pick<Puzzle, 'rows' | 'cols'>,
  solution: Solution,
): Piece[][] {
  const grid = rows.map(() => cols.map((): Piece => 'water'));
  for (const ship of solution) {
    for (const [step, { row, col }] of squaresOfShip(ship).entries())
      grid[row]?.splice(col, 1, pieceOfShip(ship, step));
  }
  return grid;
}
