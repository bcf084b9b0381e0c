import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { DAY_MS } from '../../../ground/clock';
import { TournamentRow } from '../log/tournament.entity';

const FINISHED_SHOWN_MS = 7 * DAY_MS;

/** Those that are running, then those that are open, soonest first, and then those that lately finished. */
export function publicList(manager: EntityManager, now: number): SelectQueryBuilder<TournamentRow> {
  return manager
    .createQueryBuilder(TournamentRow, 't')
    .where(
      `t.listed AND (t.phase IN ('running', 'lobby')
       OR (t.phase = 'finished' AND t.finishedAt > :since))`,
      { since: now - FINISHED_SHOWN_MS },
    )
    .orderBy("CASE t.phase WHEN 'running' THEN 0 WHEN 'lobby' THEN 1 ELSE 2 END")
    .addOrderBy("CASE t.phase WHEN 'lobby' THEN t.startsAt END", 'ASC', 'NULLS LAST')
    .addOrderBy('COALESCE(t.finishedAt, t.startedAt, t.createdAt)', 'DESC')
    .addOrderBy('t.id');
}
