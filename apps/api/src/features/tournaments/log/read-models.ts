import { isDeepStrictEqual } from 'node:util';
import { podiumOf, standingsOf, type Standing, type Tournament } from '@battleship/tournament';
import { In, type EntityManager } from 'typeorm';
import { inPieces } from './event-store';
import { EntrantRow, TournamentRow } from './tournament.entity';

/** The columns that follow from the log. */
export type DueRow = Omit<TournamentRow, 'name' | 'searchKey' | 'code'>;

export function dueTournamentRow(id: string, tournament: Tournament): DueRow {
  const { hostId, phase, settings, rounds, createdAt, startedAt, finishedAt } = tournament;
  const { format, listed, startsAt } = settings;
  const playerCount = tournament.entrants.size;
  const times = { createdAt, startsAt, startedAt, finishedAt };
  return { id, hostId, format, phase, listed, settings, rounds, playerCount, ...times };
}

function ranksIn(standings: readonly Standing[]): Map<string, number> {
  return new Map(standings.map(({ playerId, rank }) => [playerId, rank]));
}

/** In the order of joining. */
export function dueEntrantRows(tournamentId: string, tournament: Tournament): EntrantRow[] {
  const standings = tournament.phase === 'finished' ? standingsOf(tournament) : [];
  const [ranks, places] = [ranksIn(standings), ranksIn(podiumOf(tournament, standings))];
  return [...tournament.entrants.values()].map(({ playerId, status }) => ({
    tournamentId,
    playerId,
    status,
    rank: ranks.get(playerId) ?? null,
    podium: places.get(playerId) ?? null,
  }));
}

/** Part of a write: makes the rows that are `due` of those that are `stored`. */
export async function storeEntrantRows(
  manager: EntityManager,
  tournamentId: string,
  stored: readonly EntrantRow[],
  due: readonly EntrantRow[],
): Promise<void> {
  const spare = new Map(stored.map((row) => [row.playerId, row]));
  const changed = due.filter(({ playerId, status, rank, podium }) => {
    const was = spare.get(playerId);
    spare.delete(playerId);
    return was?.status !== status || was.rank !== rank || was.podium !== podium;
  });
  for (const ids of inPieces([...spare.keys()]))
    await manager.delete(EntrantRow, { tournamentId, playerId: In(ids) });
  for (const rows of inPieces(changed))
    await manager.upsert(EntrantRow, rows, ['tournamentId', 'playerId']);
}

/** Part of a write: brings a tournament's rows into line with its log. */
export async function project(
  manager: EntityManager,
  id: string,
  before: Tournament,
  after: Tournament,
): Promise<void> {
  const row = dueTournamentRow(id, after);
  if (!isDeepStrictEqual(row, dueTournamentRow(id, before)))
    await manager.update(TournamentRow, { id }, row);
  await storeEntrantRows(manager, id, dueEntrantRows(id, before), dueEntrantRows(id, after));
}
