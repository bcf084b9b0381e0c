import type { Square } from '../geometry/square';

export type Direction = 'across' | 'down';

/** Where one ship lies: its top-left square, and the way it runs from there. */
export interface Placement extends Square {
  readonly direction: Direction;
}

/** One placement for each ship, in fleet order. */
export type Layout = readonly Placement[];

/** A layout in the making: `null` for a ship that is still in the dock. */
export type PartialLayout = readonly (Placement | null)[];

export const DIRECTIONS: readonly Direction[] = ['across', 'down'];

export function turned(direction: Direction): Direction {
  return direction === 'across' ? 'down' : 'across';
}

/** The square so many steps along from a placement's first. */
export function along({ row, col, direction }: Placement, steps: number): Square {
  return direction === 'across' ? { row, col: col + steps } : { row: row + steps, col };
}

export function squaresOf(placement: Placement, length: number): Square[] {
  return Array.from({ length }, (_, steps) => along(placement, steps));
}

/** The inverse of `squaresOf`. A ship of one square is taken to lie across. */
export function placementOf([first, second]: readonly Square[]): Placement | null {
  if (!first) return null;
  const direction = second && second.row !== first.row ? 'down' : 'across';
  return { row: first.row, col: first.col, direction };
}

/** Every way that a ship fits on an empty sector, each set of squares once. */
export function allPlacements(length: number, size: number): Placement[] {
  const placements: Placement[] = [];
  for (let line = 0; line < size; line++) {
    for (let start = 0; start + length <= size; start++) {
      placements.push({ row: line, col: start, direction: 'across' });
      if (length > 1) placements.push({ row: start, col: line, direction: 'down' });
    }
  }
  return placements;
}
