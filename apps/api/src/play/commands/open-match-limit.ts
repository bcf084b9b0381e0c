import { refuse, type Refusal } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { CAPACITY } from '../../ground/capacity';

const TOO_MANY = refuse('too-many-matches', { count: CAPACITY.openMatchesOfPlayer });

/** Why a player may not have the unfinished matches that they sit in or host, and so many `more`. */
export async function checkOpenMatches(
  manager: EntityManager,
  playerId: string,
  more = 0,
): Promise<Refusal | null> {
  const [open] = await manager.query<{ count: number | string }[]>(
    `SELECT COUNT(*) AS count FROM (
       SELECT match_id FROM seats WHERE player_id = $1 AND finished_at IS NULL
       UNION SELECT id FROM matches WHERE screen_id = $1 AND finished_at IS NULL) AS unfinished`,
    [playerId],
  );
  return Number(open?.count) + more > CAPACITY.openMatchesOfPlayer ? TOO_MANY : null;
}
