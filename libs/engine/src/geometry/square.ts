/** A place within one sector, counted from zero. */
export interface Square {
  readonly row: number;
  readonly col: number;
}

export function sameSquare(a: Square, b: Square): boolean {
  return a.row === b.row && a.col === b.col;
}

export function isInside({ row, col }: Square, size: number): boolean {
  const fits = (value: number): boolean => Number.isInteger(value) && value >= 0 && value < size;
  return fits(row) && fits(col);
}

/** Whether two squares are the same or meet at a side or a corner. */
export function touches(a: Square, b: Square): boolean {
  return Math.abs(a.row - b.row) <= 1 && Math.abs(a.col - b.col) <= 1;
}

/** The square's place in reading order. */
export function squareIndex({ row, col }: Square, size: number): number {
  return row * size + col;
}

export function squareAt(index: number, size: number): Square {
  return { row: Math.floor(index / size), col: index % size };
}

export function allSquares(size: number): Square[] {
  const squares: Square[] = [];
  for (let index = 0; index < size * size; index++) squares.push(squareAt(index, size));
  return squares;
}

/** The squares that share a side with this one. */
export function neighbours({ row, col }: Square, size: number): Square[] {
  return [
    { row: row - 1, col },
    { row, col: col - 1 },
    { row, col: col + 1 },
    { row: row + 1, col },
  ].filter((square) => isInside(square, size));
}

/** The ring of squares round a shape, corners included. */
export function margin(shape: readonly Square[], size: number): Square[] {
  return allSquares(size).filter(
    (square) =>
      shape.some((part) => touches(part, square)) &&
      !shape.some((part) => sameSquare(part, square)),
  );
}
