import { RATED_DUELS_A_DAY, type Match, type MatchEvent } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { DAY_MS } from '../../ground/clock';
import type { Entry } from '../../play/commands/recorder';

/**
 * Whether two accounts, or a bot's and an AI level, have had their rated duels for the day, on all
 * ladders together. Those in play are counted, or any number could be opened first and finished
 * afterwards. One that was aborted is not.
 */
export async function isPastDailyLimit(
  manager: EntityManager,
  [one, other]: readonly (string | null)[],
  now: number,
): Promise<boolean> {
  const duels = await manager.query<unknown[]>(
    `SELECT m.id FROM seats s
     JOIN seats r ON r.match_id = s.match_id AND r.seat <> s.seat AND COALESCE(r.player_id, r.ai) = $1
     JOIN matches m ON m.id = s.match_id AND m.rated
     WHERE s.player_id = $2
       AND (s.finished_at IS NULL OR (s.finished_at > $3 AND s.rating_change IS NOT NULL))`,
    [other, one, now - DAY_MS],
  );
  return duels.length >= RATED_DUELS_A_DAY;
}

/** Players by their ids, and after them an AI by its level. */
function playersOf({ people, captains }: Match): (string | null)[] {
  return [...people.map(({ playerId }) => playerId), ...captains.flatMap(({ ai }) => ai ?? [])];
}

/** Marks a duel that is past the limit as placement starts, when leaving still costs nothing. */
export async function withDailyLimit(entry: Entry): Promise<readonly MatchEvent[]> {
  const { manager, events, after } = entry;
  const start = events.find((event) => event.type === 'PlacementStarted');
  if (!start || !after.match.isRated) return events;
  if (!(await isPastDailyLimit(manager, playersOf(after.match), start.at))) return events;
  return events.map((event) => (event === start ? { ...start, pastDailyLimit: true } : event));
}
