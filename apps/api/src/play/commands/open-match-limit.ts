import { refuse, type Refusal } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { CAPACITY } from '../../ground/capacity';

const TOO_MANY = refuse('too-many-matches', { count: CAPACITY.openMatchesOfPlayer });

/** Why a player may not have the unfinished matches that they sit in or host, and so many `more`. Hunts are free. */
export async function checkOpenMatches(
  manager: EntityManager,
  playerId: string,
  more = 0,
): Promise<Refusal | null> {
  const [open] = await manager.query<{ count: number | string }[]>(
    `SELECT COUNT(*) AS count FROM (
       SELECT match_id FROM seats s JOIN matches m ON m.id = s.match_id AND m.hunt_date IS NULL
         WHERE s.player_id = $1 AND s.finished_at IS NULL
       UNION SELECT id FROM matches WHERE screen_id = $1 AND finished_at IS NULL) AS unfinished`,
    [playerId],
  );
  return Number(open?.count) + more > CAPACITY.openMatchesOfPlayer ? TOO_MANY : null;
}
