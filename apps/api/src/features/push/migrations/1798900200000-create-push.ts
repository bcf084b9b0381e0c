import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../../../ground/storage/migrations/forward-migration';

const STATEMENTS = [
  `CREATE TABLE push_keys (
     id integer NOT NULL PRIMARY KEY, public_key text NOT NULL, private_key text NOT NULL)`,
  `CREATE TABLE push_subscriptions (
     id text NOT NULL PRIMARY KEY,
     token_hash text NOT NULL UNIQUE REFERENCES sessions (token_hash) ON DELETE CASCADE,
     player_id text NOT NULL, endpoint text NOT NULL UNIQUE, p256dh text NOT NULL,
     auth text NOT NULL, origin text, created_at bigint NOT NULL)`,
  'CREATE INDEX push_subscriptions_by_player ON push_subscriptions (player_id)',
];

export class CreatePush1798900200000 extends ForwardMigration {
  readonly name = 'CreatePush1798900200000';

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }
}
