import type { EntityManager } from 'typeorm';

/** A party knows by name all who have sat in it or asked for a seat. */
const SEATED_OR_WAITING = `SELECT match_id AS id, finished_at FROM seats WHERE player_id = $1
  UNION SELECT id, finished_at FROM matches JOIN captain_names ON match_id = id AND player_id = $1`;
const HOSTED = 'SELECT id, finished_at FROM matches WHERE screen_id = $1';

async function idsBy(manager: EntityManager, query: string, playerId: string): Promise<string[]> {
  return (await manager.query<{ id: string }[]>(query, [playerId])).map(({ id }) => id);
}

/**
 * The unfinished matches in which a player sits or may be waiting, and the parties that they still host.
 * Hunts are left out, since they keep nobody waiting.
 */
export function openMatchIdsOf(manager: EntityManager, playerId: string): Promise<string[]> {
  const query = `SELECT id FROM (${SEATED_OR_WAITING}) AS theirs JOIN matches USING (id)
    WHERE theirs.finished_at IS NULL AND hunt_date IS NULL
    UNION SELECT id FROM matches JOIN room_codes ON match_id = id WHERE screen_id = $1`;
  return idsBy(manager, query, playerId);
}

/** Every match whose log may name a player. The unfinished come first, with old hunts last among them, and then the latest. */
export function allMatchIdsOf(manager: EntityManager, playerId: string): Promise<string[]> {
  const query = `SELECT id FROM (${SEATED_OR_WAITING} UNION ${HOSTED}) AS theirs LEFT JOIN matches USING (id)
    ORDER BY theirs.finished_at DESC NULLS FIRST, hunt_date DESC NULLS FIRST`;
  return idsBy(manager, query, playerId);
}
