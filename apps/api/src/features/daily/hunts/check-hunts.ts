import { MatchLog } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { readEvents } from '../../../play/log/event-store';
import { HuntRow } from '../../../play/read-models/hunt.entity';
import { difference, type ReadModelCheck } from '../../../play/read-models/read-model-check';
import { loggedHunt, miscounted, recount, storeHunt } from './hunt-rows';
import { byDate } from './own-hunts';
import { scheduleClosingSpares } from './spare-hunts';

async function readLog(manager: EntityManager, id: string): Promise<MatchLog> {
  return MatchLog.of((await readEvents(manager, id, 0)).map(({ event }) => event));
}

const checkHunt: ReadModelCheck['check'] = async (manager, matchId) => {
  const log = await readLog(manager, matchId).catch(() => null);
  // The check of matches has reported it.
  if (!log) return null;
  const due = await loggedHunt(manager, matchId, log.match);
  const stored = await manager.findBy(HuntRow, { matchId });
  const fault = difference('hunts', stored, due ? [due] : []);
  const mend = async (): Promise<void> => {
    await manager.delete(HuntRow, { matchId });
    if (!due) return;
    await storeHunt(manager, due);
    // With the row lost, its player may have opened another.
    await scheduleClosingSpares(manager, due.playerId);
  };
  return fault === null ? null : { text: `Hunt ${matchId}: ${fault}`, mend };
};

const checkHunter: ReadModelCheck['check'] = async (manager, playerId) => {
  const days = byDate(await manager.findBy(HuntRow, { playerId }));
  const dates = [...days].flatMap(([date, hunts]) => (miscounted(hunts).length > 0 ? date : []));
  const mend = async (): Promise<void> => {
    for (const date of dates) await recount(manager, playerId, date);
  };
  return dates.length === 0
    ? null
    : { text: `Player ${playerId}: hunts.counts is wrong on ${dates.join(', ')}`, mend };
};

/** First each row against its log, and then, among rows that are right, which of them count. */
export const HUNT_CHECKS: readonly ReadModelCheck[] = [
  {
    what: 'hunts',
    ids: 'SELECT id FROM matches WHERE hunt_date IS NOT NULL UNION SELECT match_id FROM hunts',
    check: checkHunt,
  },
  { what: 'hunters', ids: 'SELECT DISTINCT player_id AS id FROM hunts', check: checkHunter },
];
