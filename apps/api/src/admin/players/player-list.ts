import type { Page, PlayerQuery, PlayerRecord } from '@battleship/contracts';
import { In, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { banOf } from '../../accounts/bans';
import { PlayerRow, toPlayer } from '../../accounts/player.entity';
import { StandingRow } from '../../records/standing.entity';
import { direction, holdsPattern, pageOf, searchParameters } from '../lists';

const PRESENT = 'p.erasedAt IS NULL AND p.mergedInto IS NULL';
const FILTERS: Readonly<Record<NonNullable<PlayerQuery['show']>, string>> = {
  accounts: 'p.nameKey IS NOT NULL',
  guests: `p.nameKey IS NULL AND ${PRESENT}`,
  staff: "p.role IN ('moderator', 'admin')",
  banned: 'p.bannedUntil > :now',
  hidden: `p.hidden AND ${PRESENT}`,
  erased: 'p.erasedAt IS NOT NULL',
};
const SORTS: Readonly<Record<PlayerQuery['sort'], readonly [string, string]>> = {
  name: ['p.searchKey', 'p.id'],
  joined: ['p.createdAt', 'p.id'],
  seen: ['p.lastSeenAt', 'p.id'],
  rating: ['s.score', 's.playerId'],
};

export function playersBy(
  manager: EntityManager,
  query: PlayerQuery,
  now: number,
): SelectQueryBuilder<PlayerRow> {
  const { q, show, sort } = query;
  const list = manager
    .createQueryBuilder(PlayerRow, 'p')
    .where(show ? FILTERS[show] : PRESENT, { now });
  if (q) {
    list.andWhere(
      `(${holdsPattern('p.searchKey')} OR p.id = :q
        OR p.id IN (SELECT player_id FROM past_names WHERE ${holdsPattern('search_key')}))`,
      searchParameters(q),
    );
  }
  if (sort === 'rating')
    list.innerJoin(StandingRow, 's', "s.playerId = p.id AND s.board = 'rating'");
  for (const column of SORTS[sort])
    list.addOrderBy(column, direction(query, sort === 'name' ? 'ASC' : 'DESC'));
  return list;
}

export async function playerRecords(
  manager: EntityManager,
  rows: readonly PlayerRow[],
  now: number,
): Promise<PlayerRecord[]> {
  const standings = await manager.findBy(StandingRow, { playerId: In(rows.map(({ id }) => id)) });
  const ratings = new Map(
    standings.flatMap(({ playerId, board, score }) =>
      board === 'rating' ? [[playerId, Math.round(score)]] : [],
    ),
  );
  return rows.map((row) => ({
    ...toPlayer(row),
    role: row.role,
    erased: row.erasedAt !== null,
    hidden: row.hidden,
    ban: banOf(row, now),
    joinedAt: row.createdAt,
    lastSeenAt: row.lastSeenAt,
    rating: ratings.get(row.id) ?? null,
  }));
}

export function listPlayers(
  manager: EntityManager,
  query: PlayerQuery,
  now: number,
): Promise<Page<PlayerRecord>> {
  return pageOf(playersBy(manager, query, now), query, (rows) => playerRecords(manager, rows, now));
}
