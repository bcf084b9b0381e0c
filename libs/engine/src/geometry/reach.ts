import { squaresOf, type Direction } from '../layout/placement';
import type { Weapon } from '../rules/weapons';
import { isInside, type Square } from './square';

/** A weapon and where it is pointed. Only a torpedo and a strafe heed the direction. */
export interface WeaponAim {
  readonly weapon: Weapon;
  readonly square: Square;
  readonly direction?: Direction;
}

export function needsDirection(weapon: Weapon): boolean {
  return weapon === 'torpedo' || weapon === 'strafe';
}

/** The aim as a log records it: with a direction only if the weapon takes one. */
export function plainAim({ weapon, square: { row, col }, direction }: WeaponAim): WeaponAim {
  return {
    weapon,
    square: { row, col },
    ...(direction && needsDirection(weapon) && { direction }),
  };
}

/** The end of this square's row (`across`) or column (`down`) that is nearer to it. */
export function nearerEnd({ row, col }: Square, direction: Direction, size: number): Square {
  const end = (at: number): number => (at < size / 2 ? 0 : size - 1);
  return direction === 'across' ? { row, col: end(col) } : { row: end(row), col };
}

/** The ways in which a torpedo can run in from this square: two from a corner, and none from inside. */
export function torpedoDirections({ row, col }: Square, size: number): Direction[] {
  const isEnd = (at: number): boolean => at === 0 || at === size - 1;
  const directions: Direction[] = isEnd(col) ? ['across'] : [];
  return isEnd(row) ? [...directions, 'down'] : directions;
}

function block({ row, col }: Square): Square[] {
  return [-1, 0, 1].flatMap((down) =>
    [-1, 0, 1].map((across) => ({ row: row + down, col: col + across })),
  );
}

function run(square: Square, direction: Direction, size: number): Square[] {
  if (!torpedoDirections(square, size).includes(direction)) return [];
  const [start, from] =
    direction === 'across'
      ? [{ row: square.row, col: 0 }, square.col]
      : [{ row: 0, col: square.col }, square.row];
  const line = squaresOf({ ...start, direction }, size);
  return from === 0 ? line : line.reverse();
}

function pattern({ weapon, square, direction }: WeaponAim, size: number): Square[] {
  switch (weapon) {
    case 'airstrike':
      // In reading order, the corners and the middle of a block are every other square.
      return block(square).filter((_, index) => index % 2 === 0);
    case 'barrage':
    case 'sonar':
      return block(square);
    case 'strafe':
      return block(square).filter(({ row, col }) =>
        direction === 'across' ? row === square.row : direction === 'down' && col === square.col,
      );
    case 'torpedo':
      return direction ? run(square, direction, size) : [];
  }
}

/**
 * The squares of the chart that a use covers, known or not, in the order in which it strikes: reading
 * order, or a torpedo's whole run. An aim that the weapon cannot take covers none.
 */
export function reachOf(aim: WeaponAim, size: number): Square[] {
  return isInside(aim.square, size) ? pattern(aim, size).filter((at) => isInside(at, size)) : [];
}
