import { DataSource } from 'typeorm';

const TABLES = [
  'players',
  'events',
  'matches',
  'seats',
  'standings',
  'captain_names',
  'reports',
  'audit_entries',
];
const AT_ONCE = 100;
const DAY_MS = 24 * 60 * 60 * 1000;

const withPrefix = (text: string, after: string): string =>
  `replace(${text}, '${after}', '${after}' || c.prefix)`;

/** How one column of the world reads in copy `c`, moved back in time by `back`. */
function copied(table: string, column: string, back: string): string {
  const value = `t."${column}"`;
  if (column === 'id' && table === 'audit_entries') return 'NULL';
  if (/^(id|(match|player|reporter|previous|staff|report)_id)$/.test(column))
    return `c.prefix || ${value}`;
  // Only joining goes back a month, and the audit trail is listed in the order of its ids.
  if (column === 'last_seen_at' || (table === 'audit_entries' && column === 'at')) return value;
  if (/(^|_)at$/.test(column)) return `${value} - ${back}`;
  if (table === 'players') {
    if (/^(name|name_key|search_key)$/.test(column)) return `${value} || iif(c.n = 0, '', c.n)`;
    if (column === 'role') return `iif(c.n = 0, ${value}, 'player')`;
  }
  if (column === 'actor') return withPrefix(withPrefix(value, 'player:'), 'staff:');
  if (column !== 'data') return value;
  const deadline = `json_replace(${value}, '$.deadline', ${value} ->> 'deadline' - ${back})`;
  return withPrefix(
    `iif(t.type IN ('TurnStarted', 'ClockStarted'), ${deadline}, ${value})`,
    'Id":"',
  );
}

/** Finished matches are spread over the last four weeks, in the order in which they were played. */
function source(table: string): { from: string; back: string } {
  const jitter = `c.n * 7919 % ${DAY_MS / 1000} * 1000`;
  if (table === 'players') return { from: '', back: `(${jitter} + ${30 * DAY_MS})` };
  if (table === 'standings') return { from: '', back: '0' };
  return {
    from: `LEFT JOIN ages a ON a.id = t.${table === 'matches' ? 'id' : 'match_id'}`,
    back: `(${jitter} + coalesce(a.age, 0))`,
  };
}

/** Writes a world into an empty database so many times, each with ids and names of its own. */
export async function copyWorld(world: string, target: string, copies: number): Promise<void> {
  const database = await new DataSource({ type: 'sqlite', database: target }).initialize();
  await database.query('PRAGMA synchronous = OFF');
  await database.query('ATTACH ? AS world', [world]);
  await database.query('CREATE TEMP TABLE ages (id TEXT PRIMARY KEY, age INTEGER)');
  await database.query(
    `INSERT INTO ages SELECT id, CAST(${28 * DAY_MS} * pow(percent_rank() OVER (ORDER BY created_at DESC), 2) AS INTEGER)
     FROM world.matches WHERE finished_at IS NOT NULL`,
  );
  for (let first = 0; first < copies; first += AT_ONCE) {
    const last = Math.min(first + AT_ONCE, copies) - 1;
    for (const table of TABLES) {
      const columns = await database.query<{ name: string }[]>(`PRAGMA main.table_info(${table})`);
      const { from, back } = source(table);
      await database.query(
        `WITH RECURSIVE numbers(n) AS (SELECT ${first} UNION ALL SELECT n + 1 FROM numbers WHERE n < ${last}),
           c AS MATERIALIZED (SELECT n, iif(n = 0, '', n || '-') AS prefix FROM numbers)
         INSERT INTO main.${table} SELECT ${columns.map(({ name }) => copied(table, name, back)).join()}
         FROM c CROSS JOIN world.${table} t ${from}`,
      );
    }
    if (copies > AT_ONCE) console.error(`Copied ${last + 1} of ${copies}`);
  }
  await database.destroy();
}
