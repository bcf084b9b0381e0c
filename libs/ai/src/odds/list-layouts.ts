import type { Clues } from './clues';
import type { Explanation } from './explanations';
import { crosses, distance, type Spot } from './spot';

/** Dead ends may cost this many steps for each layout that is allowed. */
const STEPS_PER_LAYOUT = 4;

/**
 * Every layout that fits, as the spots of all ships but the placed wrecks, or `null` if there are
 * more than `most`. Ships of one length that have swapped places make no new layout.
 */
export function listLayouts(
  clues: Clues,
  explanations: readonly Explanation[],
  most: number,
): Spot[][] | null {
  const layouts: Spot[][] = [];
  let steps = most * STEPS_PER_LAYOUT;

  function place(placed: Spot[], ships: readonly (readonly Spot[])[], from: number): boolean {
    const [spots, ...rest] = ships;
    if (!spots) {
      const fits = clues.contacts.every((cells) => placed.some((spot) => crosses(spot, cells)));
      return fits ? layouts.push(placed) <= most : --steps >= 0;
    }
    if (--steps < 0) return false;
    return spots.every(
      (spot, index) =>
        index < from ||
        placed.some((other) => distance(spot, other) < clues.clearance) ||
        place([...placed, spot], rest, rest[0] === spots ? index + 1 : 0),
    );
  }

  const areAll = explanations.every(({ candidates, hidden }) =>
    place(
      candidates.map(({ spot }) => spot),
      clues.groups.flatMap(({ spots }, at) => Array.from({ length: hidden[at] ?? 0 }, () => spots)),
      0,
    ),
  );
  return areAll ? layouts : null;
}
