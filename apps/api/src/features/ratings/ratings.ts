import type { Profile } from '@battleship/contracts';
import { AI_RATINGS, type Ladder, type MatchEvent } from '@battleship/engine';
import { rate, type Rating } from 'openskill';
import type { EntityManager } from 'typeorm';
import type { PlayerRow } from '../../identity/players/player.entity';
import type { Entry } from '../../play/commands/recorder';
import { MODEL, NEW_RATING } from './deviation';
import { StandingRow } from './standing.entity';

export async function ratingOf(
  manager: EntityManager,
  playerId: string,
  board: Ladder,
): Promise<Rating> {
  const standing = await manager.findOneBy(StandingRow, { playerId, board });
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
  // An AI's rating is certain, and no result moves it.
  for (const { playerId, ai } of match.captains)
    before.push(
      ai ? { mu: AI_RATINGS[ai], sigma: 0 } : await ratingOf(manager, playerId ?? '', match.ladder),
    );
  const rank = match.captains.map(({ seat }) => (match.hasWon(seat) ? 1 : 2));
  const after = rate(
    before.map((rating) => [rating]),
    { ...MODEL, rank },
  ).flat();
  const ratings = before.map((was, seat) => {
    const { mu, sigma } = match.captain(seat).ai ? was : (after[seat] ?? was);
    return { before: was.mu, change: mu - was.mu, deviationChange: sigma - was.sigma };
  });
  return events.map((event) => (event.type === 'MatchFinished' ? { ...event, ratings } : event));
}
