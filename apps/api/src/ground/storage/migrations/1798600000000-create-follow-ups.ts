import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

const TABLES = [
  `CREATE TABLE tasks (
     kind text NOT NULL, subject text NOT NULL, data text NOT NULL, due_at bigint NOT NULL,
     revision text NOT NULL, failures integer NOT NULL, PRIMARY KEY (kind, subject))`,
  'CREATE INDEX tasks_by_time ON tasks (due_at)',
  'CREATE TABLE outages (began_at bigint NOT NULL PRIMARY KEY, ended_at bigint NOT NULL)',
  'CREATE TABLE pulse (id integer NOT NULL PRIMARY KEY, at bigint NOT NULL, padding text NOT NULL)',
];

/** The last visit is the last sign that the server ran, so the time since then is its first outage. */
const FIRST_PULSE = `INSERT INTO pulse SELECT 1, last_seen_at, '' FROM players
  ORDER BY last_seen_at DESC LIMIT 1`;

/** Each match that waits for people, or has an offer open, is looked at once, and gets its due time. */
const FIRST_TICKS = `INSERT INTO tasks SELECT 'tick', id, 'null', 0, '', 0 FROM matches
  WHERE awaits = 'people' OR (id IN (SELECT match_id FROM events WHERE type = 'RematchOffered')
    AND id NOT IN (SELECT previous_id FROM matches WHERE previous_id IS NOT NULL))`;

/** A merge could miss a seat that was being taken, and never handed over a party's screen. */
async function finishMerges({ manager }: QueryRunner): Promise<void> {
  const open = await manager.query<{ guest: string; account: string; match: string }[]>(
    `SELECT p.id AS guest, p.merged_into AS account, s.match_id AS "match" FROM players p
       JOIN seats s ON s.player_id = p.merged_into AND s.finished_at IS NULL
     UNION SELECT p.id, p.merged_into, m.id FROM players p
       JOIN matches m ON m.screen_id = p.id AND p.merged_into IS NOT NULL`,
  );
  const orders = new Map<string, { to: string; matchIds: string[] }>();
  for (const { guest, account, match } of open)
    orders.set(guest, { to: account, matchIds: [...(orders.get(guest)?.matchIds ?? []), match] });
  for (const [guest, order] of orders) {
    await manager.query("INSERT INTO tasks VALUES ('reseat', $1, $2, 0, '', 0)", [
      guest,
      JSON.stringify(order),
    ]);
  }
}

export class CreateFollowUps1798600000000 extends ForwardMigration {
  readonly name = 'CreateFollowUps1798600000000';

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of [...TABLES, FIRST_PULSE, FIRST_TICKS]) await runner.query(statement);
    await finishMerges(runner);
  }
}
