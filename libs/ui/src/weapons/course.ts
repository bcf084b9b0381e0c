import type { Square, WeaponAim } from '@battleship/engine';

/** One square's step along the way that a weapon travels. Bombers fly down the chart. */
export function stepOf({ weapon, square, direction = 'down' }: WeaponAim): Square {
  const start = direction === 'across' ? square.col : square.row;
  const step = weapon === 'torpedo' && start > 0 ? -1 : 1;
  return direction === 'across' ? { row: 0, col: step } : { row: step, col: 0 };
}

/** The same way, in radians clockwise from the right. */
export function headingOf(aim: WeaponAim): number {
  const { row, col } = stepOf(aim);
  return Math.atan2(row, col);
}

/** How many squares along that way this one lies from the square that was aimed at. */
export function distanceAlong(aim: WeaponAim, { row, col }: Square): number {
  const step = stepOf(aim);
  return (row - aim.square.row) * step.row + (col - aim.square.col) * step.col;
}
