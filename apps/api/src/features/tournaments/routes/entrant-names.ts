import type { Player } from '@battleship/contracts';
import { refuse } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { Refused } from '../../../ground/refusals';
import { lookKeysOf, type LookKeys } from '../../../identity/names/alike-names';
import { EntrantNameRow } from '../log/tournament.entity';

const NAME_TAKEN = refuse('name-taken.in-tournament');

type Entry = [tournamentId: string, playerId: string];

/** The names of the others who have an entry. Whoever has left the lobby holds none. */
const OTHERS = `FROM tournament_names n JOIN tournament_entrants e
  ON e.tournament_id = n.tournament_id AND e.player_id = n.player_id
  WHERE n.tournament_id = $1 AND n.player_id <> $2`;

async function isTaken(manager: EntityManager, own: Entry, name: string): Promise<boolean> {
  const { lookKey, lowerLookKey } = lookKeysOf(name);
  const alike = await manager.query<unknown[]>(
    `SELECT 1 ${OTHERS} AND (n.look_key = $3 OR n.lower_look_key = $4) LIMIT 1`,
    [...own, lookKey, lowerLookKey],
  );
  return alike.length > 0;
}

/** The name with the first number after it that makes it like nobody else's. */
async function numbered(manager: EntityManager, own: Entry, name: string): Promise<string> {
  const others = await manager.query<LookKeys[]>(
    `SELECT n.look_key AS "lookKey", n.lower_look_key AS "lowerLookKey" ${OTHERS}`,
    own,
  );
  const looks = new Set(others.map(({ lookKey }) => lookKey));
  const lowerLooks = new Set(others.map(({ lowerLookKey }) => lowerLookKey));
  for (let number = 2; ; number++) {
    const { lookKey, lowerLookKey } = lookKeysOf(`${name} ${number}`);
    if (!looks.has(lookKey) && !lowerLooks.has(lowerLookKey)) return `${name} ${number}`;
  }
}

/**
 * Part of a write: names an entrant, distinctly from the others. As in a party, a name that they chose
 * is refused if it is taken. With none they go by their own, and a number if need be.
 */
export async function nameEntrant(
  manager: EntityManager,
  tournamentId: string,
  player: Pick<Player, 'id' | 'name'>,
  chosen?: string,
): Promise<void> {
  const own: Entry = [tournamentId, player.id];
  let name = chosen ?? player.name;
  if (await isTaken(manager, own, name)) {
    if (chosen !== undefined) throw new Refused(NAME_TAKEN);
    name = await numbered(manager, own, name);
  }
  const row = { tournamentId, playerId: player.id, name, ...lookKeysOf(name) };
  await manager.upsert(EntrantNameRow, row, ['tournamentId', 'playerId']);
}
