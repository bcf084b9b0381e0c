import type { Armament, Match, Seat, Sector } from '@battleship/engine';

/** A captain's weapons, as everybody sees them. */
export interface Armoury {
  /** Only those with a use left, of which there is at least one. */
  readonly weapons: readonly Armament[];
  /** Where the ships that carry them lie. */
  readonly home: Sector;
}

export function armouryOf(match: Match, seat: Seat): Armoury | null {
  const weapons = match.weaponsOf(seat).filter(({ left }) => left > 0);
  return weapons.length > 0 ? { weapons, home: match.captain(seat).sector } : null;
}
