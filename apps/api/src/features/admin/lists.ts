import { nameKey, type ListQuery, type Page } from '@battleship/contracts';
import { In, type ObjectLiteral, type SelectQueryBuilder } from 'typeorm';
import { DAY_MS } from '../../ground/clock';

interface Keyed {
  readonly id: string | number;
}

const PAGE_SIZE = 50;

/** A condition that a search key holds the `:pattern` of `searchParameters`. */
export const holdsPattern = (column: string): string => `${column} LIKE :pattern ESCAPE '!'`;

/** The id `:q`, and those of the players whose whole name is, or was, `:key`. */
export const PLAYERS_NAMED = `SELECT id FROM players WHERE search_key = :key
  UNION ALL SELECT player_id FROM past_names WHERE search_key = :key UNION ALL SELECT :q`;

export function searchParameters(q: string): { q: string; key: string; pattern: string } {
  const key = nameKey(q);
  return { q, key, pattern: `%${key.replace(/[%_!]/g, '!$&')}%` };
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

/** The rows with these ids, in this order. */
export async function rowsWithIds<Row extends Keyed>(
  list: SelectQueryBuilder<Row>,
  keys: readonly Keyed[],
): Promise<Row[]> {
  const rows = await list
    .clone()
    .orderBy()
    .where({ id: In(keys.map(({ id }) => id)) })
    .getMany();
  const byId = new Map(rows.map((row) => [row.id, row]));
  return keys.flatMap(({ id }) => byId.get(id) ?? []);
}

/** Only ids, which an index can give without touching the rows that are skipped. */
export function idsOf<Row extends Keyed>(list: SelectQueryBuilder<Row>): SelectQueryBuilder<Row> {
  return list.clone().select(`${list.alias}.id`, 'id');
}

/** One page of an ordered list. Past the end it gives the last. */
export async function pageOf<Row extends Keyed, Shown>(
  list: SelectQueryBuilder<Row>,
  query: ListQuery,
  show: (rows: Row[]) => Shown[] | Promise<Shown[]>,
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
  if (total === 0) return { rows: [], total, page, pages };
  const skipped = (page - 1) * PAGE_SIZE;
  const keys = await idsOf(list)
    .offset(skipped)
    .limit(Math.min(PAGE_SIZE, total - skipped))
    .getRawMany<Keyed>();
  return { rows: await show(await rowsWithIds(list, keys)), total, page, pages };
}
