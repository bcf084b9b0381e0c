import type { Page, PlayerQuery, PlayerRecord } from '@battleship/contracts';
import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { pageOf } from '../../../ground/storage/pages';
import { banOf } from '../../../identity/players/bans';
import { PlayerRow, toPlayer } from '../../../identity/players/player.entity';
import { direction, holdsPattern, searchParameters } from '../lists';

const PRESENT = "p.searchKey <> ''";
const FILTERS: Readonly<Record<NonNullable<PlayerQuery['show']>, string>> = {
  accounts: 'p.nameKey IS NOT NULL AND p.ownerId IS NULL',
  bots: `p.ownerId IS NOT NULL AND ${PRESENT}`,
  guests: `p.nameKey IS NULL AND ${PRESENT}`,
  staff: "p.role IN ('moderator', 'admin')",
  banned: 'p.bannedUntil > :now',
  hidden: `p.hidden AND ${PRESENT}`,
  erased: 'p.erasedAt IS NOT NULL',
};
const SORTS: Readonly<Record<PlayerQuery['sort'], string>> = {
  name: 'p.searchKey',
  joined: 'p.createdAt',
  seen: 'p.lastSeenAt',
  rating: 'p.rating',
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
  if (sort === 'rating') list.andWhere('p.rating IS NOT NULL');
  const order = direction(query, sort === 'name' ? 'ASC' : 'DESC');
  return list.orderBy({ [SORTS[sort]]: order, 'p.id': order });
}

export function playerRecord(row: PlayerRow, now: number): PlayerRecord {
  const { role, hidden, rating, lastSeenAt, createdAt: joinedAt } = row;
  return {
    ...toPlayer(row),
    role,
    hidden,
    rating,
    joinedAt,
    lastSeenAt,
    erased: row.erasedAt !== null,
    ban: banOf(row, now),
  };
}

export function listPlayers(
  manager: EntityManager,
  query: PlayerQuery,
  now: number,
): Promise<Page<PlayerRecord>> {
  return pageOf(playersBy(manager, query, now), query, (rows) =>
    rows.map((row) => playerRecord(row, now)),
  );
}
