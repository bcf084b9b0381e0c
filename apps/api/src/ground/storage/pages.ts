import type { Page } from '@battleship/contracts';
import { In, type SelectQueryBuilder } from 'typeorm';

interface Keyed {
  readonly id: string | number;
}

const PAGE_SIZE = 50;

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
  query: { readonly page: number },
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
