import type { Rules } from '@battleship/engine';
import type { Clues } from './clues';
import { countPlacements } from './count-placements';

/** Past these shares of a sector, ships displace each other too much to be corrected for in pairs. */
const CROWDED = { allowed: 0.42, forbidden: 0.6 };
const HALVINGS = 30;

/** Where ships may not touch, each also takes a strip of water along one side and one end. */
export function isCrowded({ size, fleet, contact }: Rules): boolean {
  const strip = contact === 'forbidden' ? 1 : 0;
  const taken = fleet.reduce((sum, { length }) => sum + (length + strip) * (1 + strip), 0);
  return taken > CROWDED[contact] * (size + strip) ** 2;
}

/**
 * The placement counts as chances: in the same order, all below 1, and adding up to the number of
 * ship squares that have not been hit. This is what is left when nothing better can be had.
 */
export function roughChances(clues: Clues): Float64Array {
  const counts = countPlacements(clues).map((count, cell) => (clues.isOpen[cell] ? count : 0));
  const squares = clues.groups.reduce((sum, { length, count }) => sum + length * count, 0);
  const scaled = (gain: number): Float64Array =>
    counts.map((count) => (gain * count) / (1 + gain * count));
  let [low, high] = [1e-2, 1e8];
  for (let step = 0; step < HALVINGS; step++) {
    const gain = Math.sqrt(low * high);
    const total = scaled(gain).reduce((sum, chance) => sum + chance, 0);
    if (total < squares - clues.unresolvedHits.length) low = gain;
    else high = gain;
  }
  return scaled(high);
}
