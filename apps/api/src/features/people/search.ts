import { MOST_PLAYERS_FOUND, nameKey, type Player } from '@battleship/contracts';
import type { EntityManager } from 'typeorm';
import { findPlayers } from '../../identity/players/find-players';
import { toPlayer } from '../../identity/players/player.entity';

const LAST_CHARACTER = '\u{10ffff}';

/**
 * The ids of the accounts, not banned, whose name's key meets a condition. They come in the order of the
 * key's bytes, which is that of `players_to_find`, and in which a name comes before all that begin with it.
 */
async function idsWhere(
  manager: EntityManager,
  condition: (key: string) => string,
  parameters: readonly string[],
  now: number,
): Promise<string[]> {
  const key = manager.connection.options.type === 'postgres' ? 'name_key COLLATE "C"' : 'name_key';
  const rows = await manager.query<{ id: string }[]>(
    `SELECT id FROM players WHERE name_key IS NOT NULL AND ${condition(key)}
       AND (banned_until IS NULL OR banned_until <= $${parameters.length + 1})
     ORDER BY ${key} LIMIT ${MOST_PLAYERS_FOUND}`,
    [...parameters, now],
  );
  return rows.map(({ id }) => id);
}

const begins = (key: string): string => `${key} >= $1 AND ${key} < $2`;
const holds = (key: string): string => `${key} LIKE $1 ESCAPE '!'`;
const patternFor = (text: string): string => `%${text.replace(/[%_!]/g, '!$&')}%`;

/** Accounts and bots: the one of that name, then those that begin with it, then those that hold it. */
export async function searchPlayers(
  manager: EntityManager,
  typed: string,
  now: number,
): Promise<Player[]> {
  const key = nameKey(typed);
  if (key === '') return [];
  // A key has a final sigma at the end of a word, and this may be half a word.
  const spellings = new Set([key, key.replace(/ς$/, 'σ')]);
  const found: string[] = [];
  for (const start of spellings)
    found.push(...(await idsWhere(manager, begins, [start, start + LAST_CHARACTER], now)));
  // This reads every name, so it is done only if there is room for what it finds.
  for (const part of found.length < MOST_PLAYERS_FOUND ? spellings : [])
    found.push(...(await idsWhere(manager, holds, [patternFor(part)], now)));
  const ids = [...new Set(found)].slice(0, MOST_PLAYERS_FOUND);
  const players = await findPlayers(manager, ids);
  return ids.flatMap((id) => players.get(id) ?? []).map(toPlayer);
}
