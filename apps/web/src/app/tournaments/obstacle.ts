import type { TournamentOverview } from '@battleship/contracts';
import { obstacleFor } from '@battleship/tournament/plain';
import { inWords } from '@battleship/words';

/** Why it cannot start. It is worded here, as the server's sentence stays in the language it was asked in. */
export function obstacleInWords(overview: TournamentOverview): string | null {
  if (overview.obstacle === null) return null;
  return inWords(obstacleFor(overview, overview.playerCount))?.message ?? overview.obstacle;
}
