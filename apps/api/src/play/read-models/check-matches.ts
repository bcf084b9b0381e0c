import { MatchLog, audit } from '@battleship/engine';
import { messageOf } from '@battleship/words';
import type { EntityManager } from 'typeorm';
import { readEvents } from '../log/event-store';
import { SeatRow, MatchRow } from './match.entity';
import { type ReadModelCheck, difference } from './read-model-check';
import { dueRows, storeRows } from './read-models';

async function readLog(manager: EntityManager, id: string): Promise<MatchLog | string> {
  const stored = await readEvents(manager, id, 0);
  const log = MatchLog.of(stored.map(({ event }) => event));
  const fault = log.match.outcome && audit(log.events);
  return fault ? messageOf(fault) : log;
}

const checkMatch: ReadModelCheck['check'] = async (manager, id) => {
  const log = await readLog(manager, id).catch((error: unknown) =>
    String(error).replace(/\s+/g, ' ').slice(0, 200),
  );
  if (typeof log === 'string') return { text: `The log of match ${id} is damaged: ${log}` };
  if (log.version === 0) {
    const mend = (): Promise<unknown> =>
      manager.delete(SeatRow, { matchId: id }).then(() => manager.delete(MatchRow, { id }));
    return { text: `Match ${id} has rows, but no log`, mend };
  }
  const due = await dueRows(manager, id, log.match);
  const seats = await manager.find(SeatRow, {
    where: { matchId: id },
    order: { seat: 'ASC', removed: 'ASC' },
  });
  const fault =
    difference('matches', await manager.findBy(MatchRow, { id }), [due.match]) ??
    difference('seats', seats, due.seats);
  return fault === null
    ? null
    : { text: `Match ${id}: ${fault}`, mend: () => storeRows(manager, due) };
};

export const MATCHES_CHECK: ReadModelCheck = {
  what: 'matches',
  ids: `SELECT match_id AS id FROM events GROUP BY match_id
  UNION SELECT id FROM matches UNION SELECT match_id FROM seats`,
  check: checkMatch,
};
