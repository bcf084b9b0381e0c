import { evolve, Match, type Wait } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { logFault } from '../../ground/log';
import { EventRow } from '../../ground/storage/event.entity';
import { fromRow } from './event-store';

/** A rewind ends with one of these too, so nothing after the last has been taken back. */
const BEGINNINGS = "'TurnStarted', 'ClockStarted'";

/**
 * What the deadlines of these slow matches follow from, read from the tails of their logs. One that has
 * not begun is left out, and so is a damaged one, which spoils no list.
 */
export async function readWaits(
  manager: EntityManager,
  matchIds: readonly string[],
): Promise<Map<string, Omit<Wait, 'rules'>>> {
  const tails = new Map<string, Match>();
  if (matchIds.length === 0) return tails;
  const rows = await manager
    .createQueryBuilder(EventRow, 'e')
    .innerJoin('matches', 'm', 'm.id = e.matchId AND m.id IN (:...matchIds)', { matchIds })
    .where(
      `e.version >= (SELECT version FROM events
        WHERE match_id = m.id AND type IN (${BEGINNINGS}) ORDER BY version DESC LIMIT 1)`,
    )
    .andWhere(`e.type IN (${BEGINNINGS}, 'ReminderGiven', 'DeadlineMoved')`)
    .orderBy('e.version')
    .getMany();
  const damaged = new Set<string>();
  for (const row of rows) {
    try {
      tails.set(row.matchId, evolve(tails.get(row.matchId) ?? Match.EMPTY, fromRow(row)));
    } catch (error) {
      logFault(`match ${row.matchId}`, error);
      damaged.add(row.matchId);
    }
  }
  for (const id of damaged) tails.delete(id);
  return tails;
}
