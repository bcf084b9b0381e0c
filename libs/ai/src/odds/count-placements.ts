import type { Clues } from './clues';
import { addOver } from './spot';

/** How much likelier a placement is for each hit that it would explain. */
const WEIGHT_OF_A_HIT = 20;

/** Whether there are more hits than the sunk ships account for. */
function hasWoundedShip({ squadrons, wounds }: Clues): boolean {
  const sunk = squadrons.reduce((sum, { isSunk, length }) => sum + (isSunk ? length : 0), 0);
  return wounds.length > sunk;
}

/**
 * A rough chance for each square, from each ship's placements taken by themselves. It ignores that
 * ships get in each other's way, so it costs the same however crowded the sector is.
 */
export function countPlacements(clues: Clues): Float64Array {
  const map = new Float64Array(clues.size ** 2);
  const leads = hasWoundedShip(clues) ? clues.wounds.flatMap((wound) => wound.leads) : [];
  clues.squadrons.forEach(({ spots, count, isSunk }, squadron) => {
    if (isSunk) return;
    const own = leads.filter((lead) => lead.squadron === squadron);
    const total = own.reduce((sum, { hits }) => sum + WEIGHT_OF_A_HIT ** hits, spots.length);
    for (const spot of spots) addOver(spot, map, count / total);
    for (const { spot, hits } of own) addOver(spot, map, (count * WEIGHT_OF_A_HIT ** hits) / total);
  });
  return map;
}
