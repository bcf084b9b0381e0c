import type { Direction, Placement } from '@battleship/engine';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A ship in the hand. */
export interface Grip {
  readonly index: number;
  readonly direction: Direction;
  /** Where it was grabbed, in squares from its top-left corner. */
  readonly offset: Point;
}

/** Where on a drawn ship a press landed, in squares, for that ship lying in the given direction. */
export function gripOffset(
  press: Point,
  drawn: DOMRect,
  length: number,
  direction: Direction,
): Point {
  const within = (at: number, start: number, span: number): number =>
    Math.min(Math.max((at - start) / span, 0.05), 0.95);
  const [x, y] = [
    within(press.x, drawn.left, drawn.width),
    within(press.y, drawn.top, drawn.height),
  ];
  const [along, sideways] = drawn.height > drawn.width ? [y * length, x] : [x * length, y];
  return direction === 'across' ? { x: along, y: sideways } : { x: sideways, y: along };
}

/** The placement that puts the grabbed square under the pointer, or `null` away from the board. */
export function placementUnder(
  pointer: Point,
  { offset, direction }: Grip,
  board: DOMRect,
  size: number,
): Placement | null {
  const col = Math.floor(((pointer.x - board.left) / board.width) * size);
  const row = Math.floor(((pointer.y - board.top) / board.height) * size);
  if (Math.min(row, col) < 0 || Math.max(row, col) >= size) return null;
  return { row: row - Math.floor(offset.y), col: col - Math.floor(offset.x), direction };
}
