import type { Level } from '../deduce/level';

/** All that a generated puzzle follows from. Any text is a seed. */
export interface Recipe {
  readonly size: number;
  readonly level: Level;
  readonly seed: string;
}

export const MIN_GENERATED_SIZE = 6;
export const MAX_GENERATED_SIZE = 15;

/** The sizes that the game offers. */
export const ENDLESS_SIZES = [6, 8, 10] as const;

const FLEETS: Readonly<Record<number, readonly number[]>> = {
  6: [3, 2, 2, 1, 1, 1],
  7: [4, 3, 2, 2, 1, 1, 1],
  8: [4, 3, 3, 2, 2, 2, 1, 1, 1],
  9: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  10: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  11: [5, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  12: [5, 4, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  13: [5, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  14: [5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1],
  15: [6, 5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1],
};

/** The ships' lengths in a generated puzzle, longest first. */
export function fleetFor(size: number): readonly number[] {
  const fleet = FLEETS[size];
  if (!fleet) throw new RangeError(`No puzzle of size ${size} can be generated.`);
  return fleet;
}
