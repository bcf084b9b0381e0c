import { In, type EntityManager } from 'typeorm';
import { ownIdsOf } from '../../../identity/players/owners';
import { EntrantRow, TournamentMatchRow } from '../../tournaments/log/tournament.entity';
import { hasAnotherAdmin } from '../staff-act';

/** Those in which an admin, or a bot of theirs, has an entry, unless there is no other admin. */
export async function tournamentsLeftToOthers(
  manager: EntityManager,
  staffId: string,
): Promise<Set<string>> {
  if (!(await hasAnotherAdmin(manager, staffId))) return new Set();
  const playerId = In(await ownIdsOf(manager, staffId));
  const entries = await manager.findBy(EntrantRow, { playerId });
  return new Set(entries.map(({ tournamentId }) => tournamentId));
}

/** The matches of those, since any result there can change that entry's place. `matchId` asks about one. */
export async function pairingsLeftToOthers(
  manager: EntityManager,
  staffId: string,
  matchId?: string,
): Promise<string[]> {
  const rows = await manager.findBy(TournamentMatchRow, {
    tournamentId: In([...(await tournamentsLeftToOthers(manager, staffId))]),
    ...(matchId !== undefined && { matchId }),
  });
  return rows.map((row) => row.matchId);
}
