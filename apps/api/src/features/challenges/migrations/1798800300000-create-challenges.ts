import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../../../ground/storage/migrations/forward-migration';

const STATEMENTS = [
  `CREATE TABLE challenges (
     id text NOT NULL PRIMARY KEY, sender_id text NOT NULL, target_id text, terms text NOT NULL,
     live boolean NOT NULL, hidden boolean NOT NULL, state text NOT NULL,
     created_at bigint NOT NULL, taker_id text, match_id text)`,
  'CREATE INDEX challenges_by_sender ON challenges (sender_id, state, created_at)',
  'CREATE INDEX challenges_by_target ON challenges (target_id, state, created_at)',
  'CREATE INDEX challenges_by_taker ON challenges (taker_id)',
  'CREATE INDEX challenges_by_state ON challenges (state, live)',
];

export class CreateChallenges1798800300000 extends ForwardMigration {
  readonly name = 'CreateChallenges1798800300000';

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }
}
