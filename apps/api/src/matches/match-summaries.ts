import type { MatchSummary, NamedCaptain } from '@battleship/contracts';
import { In, type EntityManager } from 'typeorm';
import { findPlayers } from '../accounts/find-players';
import { toPlayer } from '../accounts/player.entity';
import { shownRating } from '../records/ratings';
import { StandingRow } from '../records/standing.entity';
import { CaptainNameRow } from './captain-name.entity';
import { SeatRow, type MatchRow } from './match.entity';

/** The captains of some matches, by match id and in seat order. In a party they go by their names there. */
export async function namedCaptains(
  manager: EntityManager,
  matchIds: readonly string[],
): Promise<Map<string, NamedCaptain[]>> {
  const seats = await manager.find(SeatRow, {
    where: { matchId: In(matchIds) },
    order: { seat: 'ASC' },
  });
  const players = await findPlayers(
    manager,
    seats.flatMap(({ playerId }) => playerId ?? []),
  );
  const standings = await manager.findBy(StandingRow, {
    board: 'rating',
    playerId: In([...players.keys()]),
  });
  const aliases = await manager.findBy(CaptainNameRow, { matchId: In(matchIds) });
  const captains = new Map(matchIds.map((id) => [id, new Array<NamedCaptain>()]));
  for (const { matchId, seat, ai, bot, playerId } of seats) {
    const row = players.get(playerId ?? '');
    const standing = standings.find((known) => known.playerId === playerId);
    const alias = aliases.find(
      (known) => known.matchId === matchId && known.seat === seat && known.playerId === playerId,
    );
    const player = row && {
      ...toPlayer(row),
      name: alias?.name ?? row.name,
      former: row.erasedAt !== null,
      ...shownRating(row, standing),
    };
    captains.get(matchId)?.push({ seat, ai, bot, player: player ?? null });
  }
  return captains;
}

export async function summariesOf(
  manager: EntityManager,
  rows: readonly MatchRow[],
): Promise<MatchSummary[]> {
  const captains = await namedCaptains(
    manager,
    rows.map(({ id }) => id),
  );
  return rows.map(({ id, preset, custom, size, rated, phase, createdAt }) => ({
    id,
    preset,
    custom,
    size,
    rated,
    phase,
    createdAt,
    captains: captains.get(id) ?? [],
  }));
}
