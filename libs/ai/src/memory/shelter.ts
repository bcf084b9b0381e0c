import { squareIndex } from '@battleship/engine';
import { allSpots, type Spot } from '../odds/spot';
import { REMEMBERED_MATCHES, type Memory } from './past-match';
import { FADING } from './sightings';

/** What a spot loses of its chance if every opening would have struck it. More would pay a feint. */
const MOST_LOST = 0.5;
/** As if so many more openings had struck nothing, so that a single one counts for less. */
const DOUBT = 0.3;
/** An average spot's shares in the draw, which must be whole numbers. */
const USUAL_SHARES = 12;

/** The share of these openings, newest first, that would have struck a spot. */
function exposureTo(played: Memory, size: number): (spot: Spot) => number {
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
    return weights.reduce((sum, weight, age) => sum + weight * ((openings >> age) & 1), 0) / total;
  };
}

/**
 * For each spot, shares that are greater the fewer of the player's openings would have struck it.
 * The rim as a whole gains nothing, or a few feints at the centre would drive the fleet there.
 */
export function shelterFrom(memory: Memory, size: number): (spot: Spot) => number {
  const played = memory.slice(0, REMEMBERED_MATCHES).filter(({ opening }) => opening.length > 0);
  if (played.length === 0) return () => 1;
  const exposureOf = exposureTo(played, size);
  const safetyOf = (spot: Spot): number => 1 - MOST_LOST * exposureOf(spot);
  const shares = new Map<Spot, number>();
  return (spot) => {
    if (!shares.has(spot)) {
      const peers = allSpots(spot.cells.length, size).filter(
        ({ isOnRim }) => isOnRim === spot.isOnRim,
      );
      const mean = peers.reduce((sum, peer) => sum + safetyOf(peer), 0) / peers.length;
      for (const peer of peers)
        shares.set(peer, Math.round((USUAL_SHARES * safetyOf(peer)) / mean));
    }
    return shares.get(spot) ?? USUAL_SHARES;
  };
}
