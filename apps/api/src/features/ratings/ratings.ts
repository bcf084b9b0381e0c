import type { Profile } from '@battleship/contracts';
import type { MatchEvent } from '@battleship/engine';
import { rate, type Rating } from 'openskill';
import type { EntityManager } from 'typeorm';
import type { PlayerRow } from '../../identity/players/player.entity';
import type { Entry } from '../../play/commands/recorder';
import { MODEL, NEW_RATING } from './deviation';
import { StandingRow } from './standing.entity';

export async function ratingOf(manager: EntityManager, playerId: string): Promise<Rating> {
  const standing = await manager.findOneBy(StandingRow, { playerId, board: 'rating' });
  return standing ? { mu: standing.score, sigma: standing.deviation } : NEW_RATING;
}

export function shownRating(
  { nameKey }: PlayerRow,
  standing: StandingRow | null | undefined,
): Pick<Profile, 'rating' | 'provisional'> {
  return nameKey === null
    ? { rating: null, provisional: false }
    : { rating: Math.round(standing?.score ?? NEW_RATING.mu), provisional: !standing?.settled };
}

/**
 * The same events, with the rating changes added to a rated finish. It runs in the transaction that
 * stores them, so that two finishes of one player at once each start from the other's result.
 */
export async function withRatings({
  manager,
  events,
  after: { match },
}: Entry): Promise<readonly MatchEvent[]> {
  const isFinish = events.some(({ type }) => type === 'MatchFinished');
  if (!isFinish || !match.isRated || !match.outcome?.counts) return events;

  const before: Rating[] = [];
  for (const { playerId } of match.captains) before.push(await ratingOf(manager, playerId ?? ''));
  const rank = match.captains.map(({ seat }) => (match.hasWon(seat) ? 1 : 2));
  const after = rate(
    before.map((rating) => [rating]),
    { ...MODEL, rank },
  ).flat();
  const ratings = before.map(({ mu, sigma }, seat) => ({
    before: mu,
    change: (after[seat]?.mu ?? mu) - mu,
    deviationChange: (after[seat]?.sigma ?? sigma) - sigma,
  }));
  return events.map((event) => (event.type === 'MatchFinished' ? { ...event, ratings } : event));
}
