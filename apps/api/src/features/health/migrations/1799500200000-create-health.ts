import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../../../ground/storage/migrations/forward-migration';

const STATEMENTS = [
  `CREATE TABLE server_reports (
     server_id text NOT NULL PRIMARY KEY, saved_at bigint NOT NULL, report text NOT NULL)`,
  `CREATE TABLE last_verify (
     id integer NOT NULL PRIMARY KEY, at bigint NOT NULL, repair boolean NOT NULL, faults integer)`,
];

export class CreateHealth1799500200000 extends ForwardMigration {
  readonly name = 'CreateHealth1799500200000';

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }
}
