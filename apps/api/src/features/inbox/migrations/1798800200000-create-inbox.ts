import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../../../ground/storage/migrations/forward-migration';

const STATEMENTS = [
  `CREATE TABLE inbox (
     id text NOT NULL PRIMARY KEY, player_id text NOT NULL, type text NOT NULL,
     subject text NOT NULL, other_id text, details text NOT NULL, at bigint NOT NULL,
     seen boolean NOT NULL)`,
  'CREATE INDEX inbox_by_player ON inbox (player_id, at)',
  'CREATE UNIQUE INDEX inbox_by_subject ON inbox (subject, type, player_id)',
];

export class CreateInbox1798800200000 extends ForwardMigration {
  readonly name = 'CreateInbox1798800200000';

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }
}
