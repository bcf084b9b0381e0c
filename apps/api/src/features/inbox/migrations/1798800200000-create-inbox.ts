import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../../../ground/storage/migrations/forward-migration';

const STATEMENTS = [
  `CREATE TABLE inbox (
     id text NOT NULL PRIMARY KEY, player_id text NOT NULL, type text NOT NULL,
     subject text NOT NULL, other_id text, details text NOT NULL, at bigint NOT NULL,
     seen boolean NOT NULL, ordinal integer NOT NULL DEFAULT 0)`,
  'CREATE INDEX inbox_by_player ON inbox (player_id, at)',
  'CREATE INDEX inbox_by_other ON inbox (other_id)',
  'CREATE UNIQUE INDEX inbox_by_subject ON inbox (subject, type, player_id)',
];

/** For servers that share PostgreSQL. None of it needs to outlive them. */
const CHANGES = `CREATE TABLE inbox_changes (
  id bigserial PRIMARY KEY, player_id text NOT NULL, at timestamptz NOT NULL DEFAULT now())`;

export class CreateInbox1798800200000 extends ForwardMigration {
  readonly name = 'CreateInbox1798800200000';

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
    if (runner.connection.options.type === 'postgres') await runner.query(CHANGES);
  }
}
