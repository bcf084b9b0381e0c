import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../../../ground/storage/migrations/forward-migration';

const STATEMENTS = [
  ...['follows', 'blocks'].flatMap((table) => [
    `CREATE TABLE ${table} (
       player_id text NOT NULL, other_id text NOT NULL, since bigint NOT NULL,
       PRIMARY KEY (player_id, other_id))`,
    `CREATE INDEX ${table}_by_other ON ${table} (other_id)`,
  ]),
  'CREATE TABLE privacy (player_id text NOT NULL PRIMARY KEY, challengers text NOT NULL)',
  'CREATE INDEX seats_by_result ON seats (player_id, match_id, result, bot, against) WHERE result IS NOT NULL AND against IS NULL',
];

export class CreatePeople1798800100000 extends ForwardMigration {
  readonly name = 'CreatePeople1798800100000';

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
    const inBytes = runner.connection.options.type === 'postgres' ? 'COLLATE "C"' : '';
    await runner.query(
      `CREATE INDEX players_to_find ON players (name_key ${inBytes}, banned_until, id) WHERE name_key IS NOT NULL`,
    );
  }
}
