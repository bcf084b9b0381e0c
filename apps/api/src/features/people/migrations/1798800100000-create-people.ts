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
];

export class CreatePeople1798800100000 extends ForwardMigration {
  readonly name = 'CreatePeople1798800100000';

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }
}
