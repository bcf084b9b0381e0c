import { nameKey, type ListQuery, type Page } from '@battleship/contracts';
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';

const PAGE_SIZE = 50;
export const DAY_MS = 24 * 60 * 60 * 1000;

/** A condition that a search key holds the `:pattern` of `searchParameters`. */
export const holdsPattern = (column: string): string => `${column} LIKE :pattern ESCAPE '!'`;

/** The ids of the players who have, or had, a name that fits the pattern. */
export const PLAYERS_NAMED = `SELECT id FROM players WHERE ${holdsPattern('search_key')}
  UNION ALL SELECT player_id FROM past_names WHERE ${holdsPattern('search_key')}`;

export function searchParameters(q: string): { q: string; pattern: string } {
  return { q, pattern: `%${nameKey(q).replace(/[%_!]/g, '!$&')}%` };
}

export function withinDays(
  list: SelectQueryBuilder<ObjectLiteral>,
  column: string,
  { from, to }: { readonly from?: string; readonly to?: string },
): void {
  if (from) list.andWhere(`${column} >= :from`, { from: Date.parse(from) });
  if (to) list.andWhere(`${column} < :to`, { to: Date.parse(to) + DAY_MS });
}

export function direction({ order }: ListQuery, usual: 'ASC' | 'DESC'): 'ASC' | 'DESC' {
  return order ? ({ asc: 'ASC', desc: 'DESC' } as const)[order] : usual;
}

/** One page of an ordered list. Past the end it gives the last. */
export async function pageOf<Row extends ObjectLiteral, Shown>(
  list: SelectQueryBuilder<Row>,
  query: ListQuery,
  show: (rows: Row[]) => Promise<Shown[]>,
): Promise<Page<Shown>> {
  // `getCount` counts distinct keys, which takes several times as long.
  const counted = await list
    .clone()
    .orderBy()
    .select('COUNT(*)', 'total')
    .getRawOne<{ total: unknown }>();
  const total = Number(counted?.total);
  const pages = Math.ceil(total / PAGE_SIZE);
  const page = Math.max(1, Math.min(query.page, pages));
  const rows =
    total > 0
      ? await list
          .offset((page - 1) * PAGE_SIZE)
          .limit(PAGE_SIZE)
          .getMany()
      : [];
  return { rows: await show(rows), total, page, pages };
}
