import type { Piece, Puzzle } from '../src';

type Squares = boolean[][];

/** What a square shows, from its four neighbours alone. */
function pieceAt(grid: Squares, row: number, col: number): Piece {
  if (!grid[row][col]) return 'water';
  const ship = (down: number, right: number): boolean => grid[row + down]?.[col + right] ?? false;
  if (ship(-1, 0)) return ship(1, 0) ? 'middle' : 'bottom';
  if (ship(0, -1)) return ship(0, 1) ? 'middle' : 'right';
  if (ship(1, 0)) return 'top';
  return ship(0, 1) ? 'left' : 'single';
}

export const piecesIn = (grid: Squares): Piece[][] =>
  grid.map((line, row) => line.map((_, col) => pieceAt(grid, row, col)));

export function fleetIn(grid: Squares): number[] {
  const run = (row: number, col: number, down: number, right: number): number =>
    grid[row]?.[col] ? 1 + run(row + down, col + right, down, right) : 0;
  const fleet: number[] = [];
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid[row].length; col++) {
      const piece = pieceAt(grid, row, col);
      if (piece === 'top') fleet.push(run(row, col, 1, 0));
      if (piece === 'left' || piece === 'single') fleet.push(run(row, col, 0, 1));
    }
  }
  return fleet;
}

/** Every solution, by trying every way to fill each row. It shares no code with the solver. */
export function bruteForce({ rows, cols, fleet, hints }: Puzzle): Piece[][][] {
  const lines = Array.from({ length: 2 ** cols.length }, (_, bits) => {
    const squares = cols.map((_, col) => ((bits >> col) & 1) === 1);
    return { bits, squares, ships: [...cols.keys()].filter((col) => squares[col]) };
  });
  const choices = rows.map((total) => lines.filter(({ ships }) => ships.length === total));
  const lengths = fleet.toSorted().join();
  const left = [...cols];
  const grid: Squares = [];
  const found: Piece[][][] = [];

  function fill(above: number): void {
    if (left.some((total) => total < 0 || total > rows.length - grid.length)) return;
    if (grid.length === rows.length) {
      const keepsHints = hints.every(({ row, col, is }) => pieceAt(grid, row, col) === is);
      if (keepsHints && fleetIn(grid).sort().join() === lengths) found.push(piecesIn(grid));
      return;
    }
    for (const { bits, squares, ships } of choices[grid.length]) {
      const touchesAtCorner = bits & ((above << 1) | (above >> 1));
      if (touchesAtCorner) continue;
      grid.push(squares);
      for (const col of ships) left[col]--;
      fill(bits);
      for (const col of ships) left[col]++;
      grid.pop();
    }
  }
  fill(0);
  return found;
}
