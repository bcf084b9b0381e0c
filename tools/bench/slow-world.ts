import { join } from 'node:path';
import { seededRandom } from '@battleship/engine';
import { DataSource } from 'typeorm';
import { playMatch } from '../harness/play-match';
import { ServerProcess } from '../harness/server-process';
import { must, ToolPlayer } from '../harness/tool-player';

export const WAITING = 100_000;
/** Both fleets are placed by then, and each captain has fired twice. */
const LAST_VERSION = 19;
/** Every table that a waiting match has rows in, and the players who sit in it. */
const TABLES = [
  'players',
  'events',
  'matches',
  'seats',
  'room_codes',
  'tasks',
  'inbox',
  'last_layouts',
];
/** A copy needs values of its own in these too. */
const UNIQUE = ['room_codes.code', 'inbox.id'];

type Row = Readonly<Record<string, unknown>>;

interface Original {
  readonly matchId: string;
  readonly playerIds: readonly string[];
}

/** Plays the start of a slow duel on a real server, and leaves it waiting for a captain who is away. */
async function playOriginal(where: string): Promise<Original> {
  const server = await ServerProcess.start(where);
  const players = [await ToolPlayer.create(server.url), await ToolPlayer.create(server.url)];
  const request = { preset: 'classic', rules: { daysPerTurn: 3 } } as const;
  const matchId = await playMatch(request, players, LAST_VERSION, seededRandom(1));
  // The one to move is called half a minute after leaving.
  for (let items = 0; items === 0; await new Promise((resolve) => setTimeout(resolve, 1000))) {
    for (const player of players) {
      const inbox = must(await player.call('GET me/inbox'));
      items += inbox.items.filter(({ phase }) => phase === 'battle').length;
    }
  }
  await server.stop();
  return { matchId, playerIds: players.map(({ id }) => id) };
}

/** How a column reads in copy `n`. Each copy has two players of its own, and falls due at its own time. */
function copied(
  table: string,
  column: string,
  rows: readonly Row[],
  ids: readonly string[],
): string {
  const value = `t."${column}"`;
  if (UNIQUE.includes(`${table}.${column}`)) return `n || '-' || ${value}`;
  if (column === 'due_at') return `${value} - n * 1000`;
  return ids
    .filter((id) => rows.some((row) => String(row[column]).includes(id)))
    .reduce((text, id) => `replace(${text}, '${id}', n || '-${id}')`, value);
}

/**
 * Fills an empty data folder, or PostgreSQL database, with copies of one waiting slow match: its whole
 * log, its rows, its due time and its inbox item. Gives the id of the last.
 */
export async function fillWithSlowMatches(where: string): Promise<string> {
  const { matchId, playerIds } = await playOriginal(where);
  const isPostgres = where.startsWith('postgres://');
  const database = await new DataSource(
    isPostgres
      ? { type: 'postgres', url: where }
      : { type: 'sqlite', database: join(where, 'battleship.sqlite') },
  ).initialize();
  if (!isPostgres) await database.query('PRAGMA cache_size = -1000000');
  for (const table of TABLES) {
    const rows = await database.query<Row[]>(`SELECT * FROM ${table}`);
    const columns = Object.keys(rows[0] ?? {});
    if (columns.length === 0) throw new Error(`The slow match has no row in ${table}.`);
    const values = columns.map((column) => copied(table, column, rows, [matchId, ...playerIds]));
    await database.query(
      `WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${WAITING - 1})
       INSERT INTO ${table} ("${columns.join('", "')}") SELECT ${values.join()} FROM numbers CROSS JOIN ${table} t`,
    );
  }
  // As its own background work would have, on a server that grew to this size.
  if (isPostgres) for (const chore of ['VACUUM ANALYZE', 'CHECKPOINT']) await database.query(chore);
  await database.destroy();
  return `${WAITING - 1}-${matchId}`;
}
