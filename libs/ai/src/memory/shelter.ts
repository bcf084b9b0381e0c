import { squareIndex } from '@battleship/engine';
import { crosses, type Spot } from '../odds/spot';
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
  const openings = memory
    .slice(0, REMEMBERED_MATCHES)
    .filter(({ opening }) => opening.length > 0)
    .map(({ opening }, age) => ({
      cells: opening.map((square) => squareIndex(square, size)),
      weight: FADING ** age,
    }));
  if (openings.length === 0) return () => 1;
  const total = openings.reduce((sum, { weight }) => sum + weight, DOUBT);
  return (spot) => {
    const struck = openings.reduce(
      (sum, { cells, weight }) => sum + (crosses(spot, cells) ? weight : 0),
      0,
    );
    return Math.round(SHARES.sheltered - ((SHARES.sheltered - SHARES.exposed) * struck) / total);
  };
}
