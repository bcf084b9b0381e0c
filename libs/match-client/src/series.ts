import { Series, type Captain, type Match, type Seat } from '@battleship/engine';
import type { EarlierResults } from './match-connection';

/** The winner as a score counts them: nobody before the finish, or if it does not count. */
export function countedWinner({ outcome }: Match): Seat | null {
  return outcome?.counts ? outcome.winner : null;
}

/** A duel's running score, with this match in it once it is over. `null` until that is known. */
export function seriesSoFar(match: Match, earlier: EarlierResults | null): Series | null {
  if (match.previousId !== null && !earlier) return null;
  return Series.after(earlier?.winners ?? [], match.bestOf).withWin(countedWinner(match));
}

/** A party's running score goes by captain, since its seats change hands between rounds. */
export function roundsWon(
  match: Match,
  earlier: EarlierResults | null,
  { seat, heldSince }: Captain,
): number {
  const before = earlier?.wins?.find((known) => known.seat === seat && known.since === heldSince);
  return (before?.wins ?? 0) + Number(countedWinner(match) !== null && match.hasWon(seat));
}
