import { messageOf } from '@battleship/words/refusals';
import { audit, MatchLog } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { PlayerRow } from '../accounts/player.entity';
import { readEvents } from '../matches/event-store';
import { MatchRow, SeatRow } from '../matches/match.entity';
import { dueRows, storeRows } from '../matches/read-models';
import { StandingRow } from '../records/standing.entity';
import { dueStandings, ratingAmong, refreshStandings } from '../records/standings';
import type { Database } from '../storage/database';
import type { OnProgress } from './progress';

export interface Verdict {
  readonly matches: number;
  readonly players: number;
  readonly faults: readonly string[];
  readonly repaired: readonly string[];
}

interface Options {
  readonly repair?: boolean;
  readonly onProgress?: OnProgress;
}

interface Fault {
  readonly text: string;
  /** Only a read model can be mended. */
  readonly mend?: () => Promise<unknown>;
}

type Check = (manager: EntityManager, id: string) => Promise<Fault | null>;

/** Sums of ratings differ in their last digits with the order in which they were added. */
function isSame(one: unknown, other: unknown): boolean {
  return typeof one === 'number' && typeof other === 'number'
    ? Math.abs(one - other) < 1e-6
    : one === other;
}

/** In words, the first way in which stored rows are not those that are due. */
function difference(
  table: string,
  stored: readonly object[],
  due: readonly object[],
): string | null {
  if (stored.length !== due.length)
    return `${table} has ${stored.length} rows, and should have ${due.length}`;
  for (const [index, row] of due.entries()) {
    for (const [field, value] of Object.entries(row)) {
      const found: unknown = Reflect.get(stored[index] ?? {}, field);
      if (!isSame(found, value))
        return `${table}.${field} is ${String(found)}, and should be ${String(value)}`;
    }
  }
  return null;
}

async function readLog(manager: EntityManager, id: string): Promise<MatchLog | string> {
  const stored = await readEvents(manager, id, 0);
  const log = MatchLog.of(stored.map(({ event }) => event));
  const fault = log.match.outcome && audit(log.events);
  return fault ? messageOf(fault) : log;
}

const checkMatch: Check = async (manager, id) => {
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

const checkPlayer: Check = async (manager, playerId) => {
  const byBoard = (rows: StandingRow[]): StandingRow[] =>
    rows.sort((a, b) => a.board.localeCompare(b.board));
  const stored = await manager.findBy(StandingRow, { playerId });
  const due = await dueStandings(manager, playerId);
  const fault =
    difference('standings', byBoard(stored), byBoard(due)) ??
    difference('players', await manager.findBy(PlayerRow, { id: playerId }), [
      { rating: ratingAmong(due) },
    ]);
  return fault === null
    ? null
    : { text: `Player ${playerId}: ${fault}`, mend: () => refreshStandings(manager, playerId) };
};

const ALL_MATCHES = `SELECT match_id AS id FROM events GROUP BY match_id
  UNION SELECT id FROM matches UNION SELECT match_id FROM seats`;
const ALL_PLAYERS = `SELECT player_id AS id FROM standings UNION SELECT id FROM players WHERE rating IS NOT NULL
  UNION SELECT player_id FROM seats WHERE player_id IS NOT NULL AND result IS NOT NULL`;

/**
 * Replays every log, and compares the read models with what follows from it. A server may be writing
 * meanwhile, so whatever seems wrong is looked at again inside a write, where nothing else moves.
 */
export async function verify(
  database: Database,
  { repair, onProgress }: Options = {},
): Promise<Verdict> {
  const [faults, repaired] = [new Array<string>(), new Array<string>()];
  const checkAll = async (what: string, query: string, check: Check): Promise<number> => {
    const all = await database.read.query<{ id: string }[]>(query);
    for (const [done, { id }] of all.entries()) {
      onProgress?.(what, done, all.length);
      if (!(await check(database.read, id))) continue;
      await database.write(async (manager) => {
        const fault = await check(manager, id);
        if (repair) await fault?.mend?.();
        if (fault) (repair && fault.mend ? repaired : faults).push(fault.text);
      });
    }
    return all.length;
  };
  // Standings are summed from seats, so those come first.
  const matches = await checkAll('matches', ALL_MATCHES, checkMatch);
  const players = await checkAll('players', ALL_PLAYERS, checkPlayer);
  return { matches, players, faults, repaired };
}
