import type { Seat } from '../log/events';
import type { Match } from './match';

/** A hunt has one captain, who has no fleet, and one fleet, which has no captain and never fires. */
export const HUNTER_SEAT: Seat = 0;
export const QUARRY_SEAT: Seat = 1;

/** A hunt is `closed` by staff, or for another of the same player's. Its fleet then stays hidden. */
export type HuntEnding = 'sunk' | 'given-up' | 'closed';

/** How a hunt ended, whether or not it has been voided since. `null` while it goes on. */
export function huntEnding({ outcome }: Match): HuntEnding | null {
  if (!outcome) return null;
  if (outcome.wasClosed) return 'closed';
  return outcome.winner === null ? 'given-up' : 'sunk';
}
