import type { TournamentOverview } from '@battleship/contracts';
import { displayText, tournamentMatchText } from '@battleship/words';

interface Stage {
  readonly round: number;
  readonly game?: number;
  readonly isThirdPlace?: boolean;
}

/** The name of a knockout's round, which counts from 1. */
export function roundName({ rounds }: TournamentOverview, round: number): string {
  return displayText('roundName', { round, toGo: (rounds ?? 0) - round });
}

/** Where a match stands in its tournament: "Round 2", or "Semi-finals, game 3". */
export function stageName(
  overview: TournamentOverview,
  { round, game, isThirdPlace }: Stage,
): string {
  if (overview.format !== 'knockout') return tournamentMatchText('round', { round });
  const stage = isThirdPlace ? displayText('thirdPlace') : roundName(overview, round);
  return game ? tournamentMatchText('game', { stage, game }) : stage;
}
