import type { BracketTie, TournamentOverview } from '@battleship/contracts';
import { knockoutText as t, type Span } from '@battleship/words';

/** The player's tie in each round, as far as the bracket has them. */
function ownTies({ bracket, me }: TournamentOverview): { round: number; tie: BracketTie }[] {
  return (bracket?.rounds ?? []).flatMap(({ round, ties }) =>
    ties
      .filter(({ players }) => players.some((player) => player?.playerId === me?.playerId))
      .map((tie) => ({ round, tie })),
  );
}

/** How far a player has come in a running knockout, where there is more to say than in or out. */
export function knockoutHeadline(overview: TournamentOverview): Span[] | undefined {
  const furthest = ownTies(overview).at(-1);
  if (!furthest || overview.me?.status === 'left') return undefined;
  const { round, tie } = furthest;
  const toGo = (overview.rounds ?? 0) - round;
  const isOut = overview.me?.status === 'eliminated';
  const isWon = tie.winnerId === overview.me?.playerId;
  if (tie.isThirdPlace) return isOut ? undefined : t.rich(isWon ? 'third.won' : 'third');
  if (toGo === 0 && tie.winnerId !== null) return t.rich(isWon ? 'final.won' : 'final.lost');
  return isOut ? undefined : t.rich('reached', { round, toGo });
}

/** The score of a best of 3 that has begun and is not settled. */
export function tieScore(overview: TournamentOverview): string | undefined {
  const { bestOf, me, phase } = overview;
  const tie = ownTies(overview).at(-1)?.tie;
  if (bestOf === 1 || phase !== 'running' || me?.status === 'eliminated') return undefined;
  if (!tie || tie.winnerId !== null || tie.matchIds.length === 0) return undefined;
  const own = tie.players.find((player) => player?.playerId === me?.playerId);
  const rival = tie.players.find((player) => player !== own);
  return t('score', { own: own?.wins ?? 0, rival: rival?.wins ?? 0, bestOf });
}
