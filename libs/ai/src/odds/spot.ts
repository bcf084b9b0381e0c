import { allPlacements, squareIndex, squaresOf, type Placement } from '@battleship/engine';

/** A square's place in reading order, which is how the counting code names squares. */
export type Cell = number;

/** A rectangle of squares, by its first and last rows and columns. */
export interface Box {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** One placement of a ship of some length, in the forms that counting needs. */
export interface Spot extends Box {
  readonly placement: Placement;
  /** Of its sector. */
  readonly size: number;
  readonly cells: readonly Cell[];
  /** Every one of its squares is on the edge of the sector. */
  readonly isOnRim: boolean;
}

const spotsByShape = new Map<string, readonly Spot[]>();

export function spotAt(placement: Placement, length: number, size: number): Spot {
  const squares = squaresOf(placement, length);
  const last = squares.at(-1) ?? placement;
  const isEdge = (line: number): boolean => line === 0 || line === size - 1;
  return {
    placement,
    size,
    cells: squares.map((square) => squareIndex(square, size)),
    top: placement.row,
    left: placement.col,
    bottom: last.row,
    right: last.col,
    isOnRim: squares.every(({ row }) => isEdge(row)) || squares.every(({ col }) => isEdge(col)),
  };
}

/** Every spot on an empty sector. The same objects are given each time. */
export function allSpots(length: number, size: number): readonly Spot[] {
  const shape = `${length} ${size}`;
  const spots =
    spotsByShape.get(shape) ??
    allPlacements(length, size).map((placement) => spotAt(placement, length, size));
  spotsByShape.set(shape, spots);
  return spots;
}

/** In king's moves: at most 0 where two spots overlap, and 1 where they touch. */
export function distance(a: Box, b: Box): number {
  return Math.max(a.top - b.bottom, b.top - a.bottom, a.left - b.right, b.left - a.right);
}

export function boxRound(spots: readonly Spot[]): Box {
  return {
    top: Math.min(...spots.map(({ top }) => top)),
    left: Math.min(...spots.map(({ left }) => left)),
    bottom: Math.max(...spots.map(({ bottom }) => bottom)),
    right: Math.max(...spots.map(({ right }) => right)),
  };
}

export function covers({ top, left, bottom, right, size }: Spot, cell: Cell): boolean {
  const col = cell % size;
  return col >= left && col <= right && cell >= top * size && cell < (bottom + 1) * size;
}

export function crosses({ cells }: Spot, others: readonly Cell[]): boolean {
  return others.some((cell) => cells.includes(cell));
}

export function addOver(spot: Spot, map: Float64Array, amount: number): void {
  for (const cell of spot.cells) map[cell] = (map[cell] ?? 0) + amount;
}
