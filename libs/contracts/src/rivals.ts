import type { NamedCaptain } from './records';

interface Seated {
  readonly seat: number;
  readonly captains: readonly NamedCaptain[];
}

/** The other captains of a match in a list, less the allies of the one in `seat`. */
export function rivalsAmong({ seat, captains }: Seated): NamedCaptain[] {
  const sideOf = (captain?: NamedCaptain): number => captain?.side ?? captain?.seat ?? seat;
  const own = sideOf(captains.find((captain) => captain.seat === seat));
  return captains.filter((captain) => sideOf(captain) !== own);
}
