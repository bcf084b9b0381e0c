import { squareIndex } from '@battleship/engine';
import type { Spot } from '../odds/spot';
import { REMEMBERED_MATCHES, type Memory } from './past-match';
import { FADING } from './sightings';

/**
 * A spot's shares in the draw, from one that every opening would have struck to one that none would.
 * A wider gap would tell a player who knows of it where to look.
 */
const SHARES = { exposed: 3, sheltered: 9 };
/** As if so many more openings had struck nothing, so that a single one counts for less. */
const DOUBT = 0.3;

/** For each spot, a whole number that is greater the fewer of the player's openings would have struck it. */
export function shelterFrom(memory: Memory, size: number): (spot: Spot) => number {
  const played = memory.slice(0, REMEMBERED_MATCHES).filter(({ opening }) => opening.length > 0);
  if (played.length === 0) return () => 1;
  // A bit for each opening keeps this quick enough for the server's event loop.
  const struckIn = new Uint32Array(size ** 2);
  played.forEach(({ opening }, age) => {
    for (const cell of opening.map((square) => squareIndex(square, size))) {
      struckIn[cell] = (struckIn[cell] ?? 0) | (1 << age);
    }
  });
  const weights = played.map((_, age) => FADING ** age);
  const total = weights.reduce((sum, weight) => sum + weight, DOUBT);
  return ({ cells }) => {
    const openings = cells.reduce((bits, cell) => bits | (struckIn[cell] ?? 0), 0);
    const struck = weights.reduce((sum, weight, age) => sum + weight * ((openings >> age) & 1), 0);
    return Math.round(SHARES.sheltered - ((SHARES.sheltered - SHARES.exposed) * struck) / total);
  };
}
