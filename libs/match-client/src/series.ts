import { Series, type Captain, type Match, type Seat, type Side } from '@battleship/engine';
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

export interface SideScore {
  readonly side: Side;
  readonly wins: number;
}

/** Each side's rounds since anybody last changed side, with this one once it is over. Without sides there are none. */
export function sideScores(match: Match, earlier: EarlierResults | null): SideScore[] {
  const winner = countedWinner(match) === null ? null : match.winningSide;
  return (match.hasSides ? match.sides : []).map(({ side }) => {
    const before = earlier?.sides?.find((known) => known.side === side)?.wins ?? 0;
    return { side, wins: before + Number(side === winner) };
  });
}
