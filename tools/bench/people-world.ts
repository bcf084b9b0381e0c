import { join } from 'node:path';
import { DataSource } from 'typeorm';

export const PLAYERS = 100_000;
/** The duels of each of the two veterans, and how many of those they played against each other. */
export const [CAREER, SHARED] = [10_000, 2000];
/** As much news as an inbox keeps, and half as much again for challenges. */
export const INBOX_LENGTH = 300;

const OTHER_DUELS = 100_000;
const DUELS = OTHER_DUELS + 2 * CAREER - SHARED;
const ADJECTIVES = 'salty,brave,old,red,swift,silent,iron,lucky,grey,wild'.split(',');
const NOUNS = 'narwhal,petrel,anchor,kraken,gannet,sextant,corsair,marlin,bosun,tern'.split(',');

const oneOf = (words: readonly string[], index: string): string =>
  `CASE ${index} % ${words.length} ${words.map((word, at) => `WHEN ${at} THEN '${word}'`).join(' ')} END`;

/** Ids are spread out, as random ones would be, so that no index is read in the order of its table. */
const idOf = (kind: string, n: string): string =>
  `(CAST(${n} AS bigint) * 2654435761 % 4294967296) || '-${kind}-0000'`;
const playerOf = (n: string): string => idOf('player', `(${n}) % ${PLAYERS}`);

function insert(table: string, count: number, row: Readonly<Record<string, string>>): string {
  return `WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count - 1})
    INSERT INTO ${table} (${Object.keys(row).join()}) SELECT ${Object.values(row).join()} FROM numbers`;
}

function statements(one: string, other: string): string[] {
  const name = `${oneOf(ADJECTIVES, 'n')} || ${oneOf(NOUNS, 'n / 10')} || (n / 100)`;
  const at = `${Date.now()} - n`;
  // The veterans' duels lie all through the table.
  const place = `(n * 7919 % ${DUELS})`;
  const sitters = [
    `CASE WHEN ${place} < ${CAREER} THEN '${one}' ELSE ${playerOf('n')} END`,
    `CASE WHEN ${place} BETWEEN ${CAREER - SHARED} AND ${2 * CAREER - SHARED - 1} THEN '${other}'
       ELSE ${playerOf('n + 1')} END`,
  ];
  const item = (kind: string, playerId: string): Record<string, string> => ({
    id: idOf(kind, 'n'),
    player_id: playerId,
    type: "'result'",
    subject: idOf('match', 'n'),
    other_id: playerOf('n * 31'),
    details: `'{"matchId":"' || ${idOf('match', 'n')} || '","result":{"outcome":"won","party":false,"counts":true}}'`,
    at,
    seen: 'FALSE',
  });
  return [
    insert('players', PLAYERS, {
      id: playerOf('n'),
      ...{ name, name_key: name, search_key: name, look_key: name, lower_look_key: name },
      ...{ password_hash: `'${'x'.repeat(100)}'`, recovery_hash: `'${'x'.repeat(64)}'` },
      ...{ created_at: at, last_seen_at: at, role: "'player'", hidden: 'FALSE' },
    }),
    insert('matches', DUELS, {
      id: idOf('match', 'n'),
      ...{ preset: "'classic'", custom: 'FALSE', size: '10', rated: 'FALSE', listed: 'FALSE' },
      ...{ phase: "'finished'", awaits: "'nobody'", created_at: at, finished_at: at },
      ...{ voided: 'FALSE', rewound: 'FALSE' },
    }),
    ...sitters.map((playerId, seat) =>
      insert('seats', DUELS, {
        ...{ match_id: idOf('match', 'n'), seat: String(seat), player_id: playerId },
        ...{ bot: 'FALSE', ready: 'TRUE', finished_at: at, shots: '50', hits: '17' },
        result: `CASE n % 2 WHEN ${seat} THEN 'won' ELSE 'lost' END`,
        ...{ sank_all: 'FALSE', cells: `'${'00,'.repeat(16)}00'` },
      }),
    ),
    insert('inbox', PLAYERS, item('item', playerOf('n'))),
    insert('inbox', INBOX_LENGTH, item('own', `'${one}'`)),
  ];
}

/**
 * Fills a data folder, or a PostgreSQL database, around two accounts that it has. Every player is an
 * account, which is the most that a search can have to read. The matches have no logs, since nothing
 * that is timed reads one.
 */
export async function fillWithPeople(where: string, one: string, other: string): Promise<void> {
  const isPostgres = where.startsWith('postgres://');
  const database = await new DataSource(
    isPostgres
      ? { type: 'postgres', url: where }
      : { type: 'sqlite', database: join(where, 'battleship.sqlite') },
  ).initialize();
  for (const statement of statements(one, other)) await database.query(statement);
  // As its own background work would have, on a server that grew to this size.
  if (isPostgres) await database.query('VACUUM ANALYZE');
  await database.destroy();
}
