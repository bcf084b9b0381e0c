import { nameKey, type ListQuery } from '@battleship/contracts';
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { DAY_MS } from '../../ground/clock';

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
