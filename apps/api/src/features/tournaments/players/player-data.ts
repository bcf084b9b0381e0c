import { In, type EntityManager } from 'typeorm';
import { announceAfterCommit } from '../../../ground/storage/after-commit';
import { lookKeysOf } from '../../../identity/names/alike-names';
import type { PlayerDataKeeper } from '../../../identity/players/player-data';
import { queueCommand } from '../log/command-queue';
import { EntrantNameRow, EntrantRow, TournamentRow } from '../log/tournament.entity';

/**
 * The tournaments that a player hosts or has entered. Their names count too: a merge gives the account
 * the guest's name at once, and the entry only when the tournament has taken it from its queue.
 */
function tournamentsOf(manager: EntityManager, playerId: string): Promise<TournamentRow[]> {
  return manager
    .createQueryBuilder(TournamentRow, 't')
    .where(
      `t.id IN (SELECT tournament_id FROM tournament_entrants WHERE player_id = :playerId
       UNION SELECT tournament_id FROM tournament_names WHERE player_id = :playerId
       UNION SELECT id FROM tournaments WHERE host_id = :playerId)`,
      { playerId },
    )
    .orderBy('t.createdAt', 'ASC')
    .getMany();
}

/** What is over keeps its standings as they were. */
async function dismiss(
  manager: EntityManager,
  playerId: string,
  type: 'ban' | 'erase',
): Promise<void> {
  for (const { id, finishedAt } of await tournamentsOf(manager, playerId))
    if (finishedAt === null) await queueCommand(manager, id, { type, playerId });
}

/** So that no shared answer goes on showing a name that has been erased or replaced. */
async function announceRenaming(manager: EntityManager, playerId: string): Promise<void> {
  for (const { id } of await tournamentsOf(manager, playerId))
    announceAfterCommit(manager, 'entrantRenamed', { tournamentId: id });
}

/** The account's name stays, unless it is left over from a lobby, where another may have taken it since. */
async function dropSpareName(
  manager: EntityManager,
  tournamentId: string,
  from: string,
  to: string,
): Promise<void> {
  if (!(await manager.existsBy(EntrantNameRow, { tournamentId, playerId: to }))) return;
  const hasEntry = (playerId: string): Promise<boolean> =>
    manager.existsBy(EntrantRow, { tournamentId, playerId });
  const isLeftOver = (await hasEntry(from)) && !(await hasEntry(to));
  await manager.delete(EntrantNameRow, { tournamentId, playerId: isLeftOver ? to : from });
}

/** Part of the write in which staff rename a player, in case these names were as bad. */
export async function replaceEntrantNames(
  manager: EntityManager,
  playerId: string,
  name: string,
): Promise<void> {
  await manager.update(EntrantNameRow, { playerId }, { name, ...lookKeysOf(name) });
  await announceRenaming(manager, playerId);
}

export const TOURNAMENT_DATA: PlayerDataKeeper = {
  async merge(manager, from, to) {
    for (const { id: tournamentId } of await tournamentsOf(manager, from)) {
      await queueCommand(manager, tournamentId, { type: 'merge', from, to });
      await dropSpareName(manager, tournamentId, from, to);
    }
    // No name stays under the guest's id, where erasing the account would miss it.
    await manager.update(EntrantNameRow, { playerId: from }, { playerId: to });
  },

  async erase(manager, playerId) {
    await dismiss(manager, playerId, 'erase');
    await announceRenaming(manager, playerId);
    await manager.delete(EntrantNameRow, { playerId });
  },

  shutOut: (manager, playerId) => dismiss(manager, playerId, 'ban'),

  /** One who left a lobby has no entry, and may still have a name there. */
  clear: (manager, playerIds) => manager.delete(EntrantNameRow, { playerId: In(playerIds) }),

  async export(manager, playerId) {
    const entries = await manager.findBy(EntrantRow, { playerId });
    const names = await manager.findBy(EntrantNameRow, { playerId });
    const tournaments = (await tournamentsOf(manager, playerId)).map(({ id, name, hostId }) => {
      const { status = null, rank = null } = entries.find((row) => row.tournamentId === id) ?? {};
      const playedAs = names.find((row) => row.tournamentId === id)?.name ?? null;
      return { id, name, hosted: hostId === playerId, playedAs, status, rank };
    });
    return { tournaments };
  },

  traces: [['tournament_entrants', 'player_id']],
};
