import { Series } from '@battleship/engine';
import type { Engagement } from '../ports/port';

export interface Score {
  readonly won: number;
  readonly lost: number;
}

/**
 * The score with this match in it, or `null` until it is known. A server keeps it for each chain of
 * rematches. Offline it runs on from `before`, for as long as the program does.
 */
export function scoreAfter({ log, seat, earlierWinners }: Engagement, before: Score): Score | null {
  const { outcome, bestOf, previousId } = log.match;
  const winners = previousId === null ? [] : earlierWinners;
  if (winners === null) return null;
  const series = Series.after(winners ?? [], bestOf).withWin(
    outcome?.counts ? outcome.winner : null,
  );
  const { won, lost } = earlierWinners === undefined ? before : { won: 0, lost: 0 };
  return { won: won + series.winsOf(seat), lost: lost + series.played - series.winsOf(seat) };
}
