import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../../../ground/storage/migrations/forward-migration';

const TABLES = [
  `CREATE TABLE saved_layouts (
     player_id text NOT NULL, id text NOT NULL, name text NOT NULL, fleet text NOT NULL,
     saved_at bigint NOT NULL, PRIMARY KEY (player_id, id))`,
  `CREATE TABLE last_layouts (
     player_id text NOT NULL, rules_key text NOT NULL, fleet text NOT NULL,
     deployed_at bigint NOT NULL, PRIMARY KEY (player_id, rules_key))`,
];

export class CreateLayouts1798700100000 extends ForwardMigration {
  readonly name = 'CreateLayouts1798700100000';

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of TABLES) await runner.query(statement);
  }
}
