import { squaresOf, type Placement, type Square } from '@battleship/engine';
import type { Piece, Puzzle } from './puzzle';

/** A ship on the grid. One of a single square lies `across`. */
export interface Ship extends Placement {
  readonly length: number;
}

export type Solution = readonly Ship[];

export function squaresOfShip(ship: Ship): Square[] {
  return squaresOf(ship, ship.length);
}

/** The piece that a ship shows so many squares from its top or left end. */
export function pieceOfShip({ length, direction }: Ship, step: number): Piece {
  if (length === 1) return 'single';
  if (step === 0) return direction === 'down' ? 'top' : 'left';
  if (step === length - 1) return direction === 'down' ? 'bottom' : 'right';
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
