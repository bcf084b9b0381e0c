import type { Clues } from './clues';
import { addOver } from './spot';

/** How much likelier a placement is for each hit that it would explain. */
const WEIGHT_OF_A_HIT = 20;

/** Whether there are more hits than the sunk ships account for. */
function hasDamagedShip({ groups, unresolvedHits }: Clues): boolean {
  const sunk = groups.reduce((sum, { isSunk, length }) => sum + (isSunk ? length : 0), 0);
  return unresolvedHits.length > sunk;
}

/**
 * A rough chance for each square, from each ship's placements taken by themselves. It ignores that
 * ships get in each other's way, so it costs the same however crowded the sector is.
 */
export function countPlacements(clues: Clues): Float64Array {
  const map = new Float64Array(clues.size ** 2);
  const candidates = hasDamagedShip(clues)
    ? clues.unresolvedHits.flatMap((hit) => hit.candidates)
    : [];
  clues.groups.forEach(({ spots, count, isSunk }, group) => {
    if (isSunk) return;
    const own = candidates.filter((candidate) => candidate.group === group);
    const total = own.reduce((sum, { hits }) => sum + WEIGHT_OF_A_HIT ** hits, spots.length);
    for (const spot of spots) addOver(spot, map, count / total);
    for (const { spot, hits } of own) addOver(spot, map, (count * WEIGHT_OF_A_HIT ** hits) / total);
  });
  return map;
}
