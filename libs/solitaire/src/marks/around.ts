// The squares next to a square or a ship. They may be off the grid, which a `Grid` takes for water.
import { sameSquare, type Direction, type Square } from '@battleship/engine';
import type { Ship } from '../puzzle/solution';

export function cornersOf({ row, col }: Square): Square[] {
  return [
    { row: row - 1, col: col - 1 },
    { row: row - 1, col: col + 1 },
    { row: row + 1, col: col - 1 },
    { row: row + 1, col: col + 1 },
  ];
}

/** The square before the ship, and the one after it. */
export function endsOf({ row, col, length, direction }: Ship): [Square, Square] {
  return direction === 'down'
    ? [
        { row: row - 1, col },
        { row: row + length, col },
      ]
    : [
        { row, col: col - 1 },
        { row, col: col + length },
      ];
}

/** Above and below a square, or to its left and right. */
export function sidesOf({ row, col }: Square, direction: Direction): [Square, Square] {
  return endsOf({ row, col, length: 1, direction });
}

/** Where the ship would go on if it were longer: at either end, or on any side of one square. */
export function exitsOf(ship: Ship): Square[] {
  return ship.length === 1 ? [...sidesOf(ship, 'down'), ...sidesOf(ship, 'across')] : endsOf(ship);
}

export function covers(ship: Ship, { row, col }: Square): boolean {
  const last = lastSquareOf(ship);
  return row >= ship.row && row <= last.row && col >= ship.col && col <= last.col;
}

export function lastSquareOf({ row, col, length, direction }: Ship): Square {
  return direction === 'down' ? { row: row + length - 1, col } : { row, col: col + length - 1 };
}

/** The ring round a ship, corners included, in reading order. */
export function ringOf(ship: Ship): Square[] {
  const last = lastSquareOf(ship);
  const ring: Square[] = [];
  for (let row = ship.row - 1; row <= last.row + 1; row++) {
    for (let col = ship.col - 1; col <= last.col + 1; col++)
      if (!covers(ship, { row, col })) ring.push({ row, col });
  }
  return ring;
}

/** Each square once, in reading order. */
export function inReadingOrder(squares: readonly Square[]): Square[] {
  return squares
    .toSorted((a, b) => a.row - b.row || a.col - b.col)
    .filter(({ row, col }, at, all) => row !== all[at - 1]?.row || col !== all[at - 1]?.col);
}

export function includes(squares: readonly Square[], square: Square): boolean {
  return squares.some((each) => sameSquare(each, square));
}
