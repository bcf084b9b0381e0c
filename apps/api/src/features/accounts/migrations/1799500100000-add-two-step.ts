import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../../../ground/storage/migrations/forward-migration';

const STATEMENTS = [
  'ALTER TABLE players ADD COLUMN two_step_since bigint',
  `CREATE TABLE two_steps (
     player_id text NOT NULL PRIMARY KEY, secret text NOT NULL, begun_by text NOT NULL,
     last_step integer NOT NULL, spare_seed text NOT NULL, spare_hashes text NOT NULL,
     guesses_full_at bigint NOT NULL, receipt text, receipt_until bigint)`,
  `CREATE TABLE known_devices (
     player_id text NOT NULL, token_hash text NOT NULL, wrong_guesses integer NOT NULL,
     last_seen_at bigint NOT NULL, PRIMARY KEY (player_id, token_hash))`,
  'CREATE TABLE guessed_names (name_hash text NOT NULL PRIMARY KEY, full_at bigint NOT NULL)',
];

export class AddTwoStep1799500100000 extends ForwardMigration {
  readonly name = 'AddTwoStep1799500100000';

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }
}
