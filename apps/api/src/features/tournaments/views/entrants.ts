import type { Entrant } from '@battleship/contracts';
import { FORMER_CAPTAIN } from '@battleship/words';
import { In, type EntityManager } from 'typeorm';
import { findPlayers } from '../../../identity/players/find-players';
import { toPlayer, type PlayerRow } from '../../../identity/players/player.entity';
import { inPieces } from '../log/event-store';
import { EntrantNameRow } from '../log/tournament.entity';

/** Names a player by the id that a tournament knows them by. */
export type Naming = (playerId: string) => Entrant;

/** `alias` is what they are called in the tournament, if they have a name there. */
export function toEntrant(playerId: string, row: PlayerRow | undefined, alias?: string): Entrant {
  if (row?.erasedAt !== null) return { playerId, name: FORMER_CAPTAIN, guest: false, former: true };
  const { name, guest, flag, bot } = toPlayer(row);
  return { playerId, name: alias ?? name, guest, ...(flag && { flag }), ...(bot && { bot }) };
}

/** Looks up these players of one tournament, as they are today. */
export async function namingOf(
  manager: EntityManager,
  tournamentId: string,
  playerIds: Iterable<string>,
): Promise<Naming> {
  const entrants = new Map<string, Entrant>();
  for (const ids of inPieces([...new Set(playerIds)])) {
    const players = await findPlayers(manager, ids);
    const names = await manager.findBy(EntrantNameRow, { tournamentId, playerId: In(ids) });
    const aliases = new Map(names.map(({ playerId, name }) => [playerId, name]));
    for (const id of ids) entrants.set(id, toEntrant(id, players.get(id), aliases.get(id)));
  }
  return (playerId) => entrants.get(playerId) ?? toEntrant(playerId, undefined);
}
