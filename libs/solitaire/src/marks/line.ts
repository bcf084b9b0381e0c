import type { Direction, Square } from '@battleship/engine';
import type { Puzzle } from '../puzzle/puzzle';

export type Axis = 'row' | 'col';

/** A row or a column, counted from zero. */
export interface Line {
  readonly axis: Axis;
  readonly index: number;
}

export function linesOf({ rows, cols }: Puzzle): Line[] {
  return [
    ...rows.map((_, index): Line => ({ axis: 'row', index })),
    ...cols.map((_, index): Line => ({ axis: 'col', index })),
  ];
}

export function lineThrough(square: Square, axis: Axis): Line {
  return { axis, index: square[axis] };
}

export function directionOf({ axis }: Line): Direction {
  return axis === 'row' ? 'across' : 'down';
}

export function totalOf({ rows, cols }: Puzzle, { axis, index }: Line): number {
  return (axis === 'row' ? rows : cols)[index] ?? 0;
}

export function lengthOf({ rows, cols }: Puzzle, { axis }: Line): number {
  return (axis === 'row' ? cols : rows).length;
}

/** The square so many steps from the line's top or left end. */
export function squareOn({ axis, index }: Line, step: number): Square {
  return axis === 'row' ? { row: index, col: step } : { row: step, col: index };
}

export function squaresIn(puzzle: Puzzle, line: Line): Square[] {
  return Array.from({ length: lengthOf(puzzle, line) }, (_, step) => squareOn(line, step));
}
