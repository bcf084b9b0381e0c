import type { QueryRunner } from 'typeorm';
import { z } from 'zod';
import { ForwardMigration } from '../../ground/storage/migrations/forward-migration';
import { lookKeysOf } from '../names/alike-names';

const COLUMNS = {
  players: ['look_key text', 'lower_look_key text'],
  past_names: ['look_key text', 'lower_look_key text', 'held_until bigint', 'forced_name text'],
  sessions: ['receipt text', 'receipt_until bigint', 'unused boolean NOT NULL DEFAULT false'],
};

const INDEXES = [
  ['players_by_look', 'players', 'look_key'],
  ['players_by_lower_look', 'players', 'lower_look_key'],
  ['past_names_by_look', 'past_names', 'look_key'],
  ['past_names_by_lower_look', 'past_names', 'lower_look_key'],
  ['sessions_by_receipt', 'sessions', 'receipt'],
] as const;

const AT_ONCE = 1000;
const FOR_GOOD = 8.64e15;

/** Both databases number their parameters, each in its own way. */
function parameter({ connection }: QueryRunner, index: number): string {
  return connection.driver.createParameter('', index);
}

/** Names that are alike already stay so: the indexes are not unique. */
async function addLookKeys(runner: QueryRunner): Promise<void> {
  for (let last = ''; ;) {
    const accounts: { id: string; name: string }[] = await runner.manager.query(
      `SELECT id, name FROM players WHERE id > ${parameter(runner, 0)} AND name_key IS NOT NULL
       ORDER BY id LIMIT ${AT_ONCE}`,
      [last],
    );
    if (accounts.length === 0) return;
    last = accounts.at(-1)?.id ?? last;
    const rows = accounts.map(
      (_, row) => `(${[0, 1, 2].map((column) => parameter(runner, 3 * row + column)).join()})`,
    );
    await runner.query(
      `WITH looks (id, written, small) AS (VALUES ${rows.join()})
       UPDATE players SET look_key = looks.written, lower_look_key = looks.small
       FROM looks WHERE looks.id = players.id`,
      accounts.flatMap(({ id, name }) => {
        const { lookKey, lowerLookKey } = lookKeysOf(name);
        return [id, lookKey, lowerLookKey];
      }),
    );
  }
}

/** An account that staff renamed, and that has not been seen since, does not know its name. */
async function holdForcedNames(runner: QueryRunner): Promise<void> {
  const renamings = await runner.manager.query<{ id: string; name: string; before: string }[]>(
    `SELECT p.id, p.name, a."before" FROM audit_entries a JOIN players p ON p.id = a.player_id
     WHERE a.action = 'rename' AND p.name_key IS NOT NULL AND p.last_seen_at <= a.at`,
  );
  const at = (index: number): string => parameter(runner, index);
  for (const { id, name, before } of renamings) {
    const old = z.object({ name: z.string() }).parse(JSON.parse(before)).name;
    if (old === name) continue;
    const { lookKey, lowerLookKey } = lookKeysOf(old);
    await runner.query(
      `UPDATE past_names SET held_until = ${FOR_GOOD}, look_key = ${at(0)}, lower_look_key = ${at(1)},
       forced_name = ${at(2)} WHERE player_id = ${at(3)} AND name = ${at(4)}`,
      [lookKey, lowerLookKey, name, id, old],
    );
  }
}

export class MendAccounts1798600100000 extends ForwardMigration {
  readonly name = 'MendAccounts1798600100000';

  async up(runner: QueryRunner): Promise<void> {
    for (const [table, columns] of Object.entries(COLUMNS))
      for (const column of columns) await runner.query(`ALTER TABLE ${table} ADD COLUMN ${column}`);
    await addLookKeys(runner);
    await holdForcedNames(runner);
    for (const [name, table, column] of INDEXES)
      await runner.query(
        `CREATE INDEX ${name} ON ${table} (${column}) WHERE ${column} IS NOT NULL`,
      );
  }
}
