import type { Entrant, TournamentSummary } from '@battleship/contracts';
import type { Tournament } from '@battleship/tournament';
import { In, type EntityManager } from 'typeorm';
import { findPlayers } from '../../../identity/players/find-players';
import { dueTournamentRow } from '../log/read-models';
import { EntrantRow, type TournamentRow } from '../log/tournament.entity';
import { namingOf, toEntrant } from './entrants';

/** A tournament that is ended after one round has half its field in first place. */
const MOST_WINNERS = 8;

async function winnersOf(
  manager: EntityManager,
  rows: readonly TournamentRow[],
): Promise<Map<string, Entrant[]>> {
  const winners = new Map<string, Entrant[]>();
  const ids = rows.flatMap(({ id, phase }) => (phase === 'finished' ? id : []));
  if (ids.length === 0) return winners;
  const firsts = await manager.find(EntrantRow, {
    where: { tournamentId: In(ids), podium: 1 },
    order: { playerId: 'ASC' },
  });
  for (const id of ids) {
    const playerIds = firsts
      .flatMap(({ tournamentId, playerId }) => (tournamentId === id ? playerId : []))
      .slice(0, MOST_WINNERS);
    winners.set(id, playerIds.map(await namingOf(manager, id, playerIds)));
  }
  return winners;
}

/** From the read models alone, in the order given. It holds no code. */
export async function summariesOf(
  manager: EntityManager,
  rows: readonly TournamentRow[],
): Promise<TournamentSummary[]> {
  const hosts = await findPlayers(
    manager,
    rows.map(({ hostId }) => hostId),
  );
  const winners = await winnersOf(manager, rows);
  return rows.map((row) => {
    const { id, name, phase, hostId, settings, playerCount, createdAt, startedAt, finishedAt } =
      row;
    return {
      id,
      name,
      phase,
      ...settings,
      rounds: row.rounds ?? settings.rounds,
      host: toEntrant(hostId, hosts.get(hostId)),
      playerCount,
      createdAt,
      startedAt,
      finishedAt,
      winners: winners.get(id) ?? [],
    };
  });
}

/** The row may be newer than the state that the rest of an answer is made of, so that state prevails. */
export async function summaryOf(
  manager: EntityManager,
  { id, name, searchKey, code }: TournamentRow,
  tournament: Tournament,
): Promise<TournamentSummary> {
  const [summary] = await summariesOf(manager, [
    { ...dueTournamentRow(id, tournament), name, searchKey, code },
  ]);
  if (!summary) throw new Error('A tournament has no summary.');
  return summary;
}
