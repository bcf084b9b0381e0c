import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../../ground/storage/migrations/forward-migration';

const STATEMENTS = [
  'ALTER TABLE matches ADD COLUMN days_per_turn integer',
  'ALTER TABLE room_codes ADD COLUMN finished_at bigint',
  'UPDATE room_codes SET finished_at = (SELECT finished_at FROM matches WHERE id = room_codes.match_id)',
  'CREATE INDEX room_codes_by_finish ON room_codes (finished_at) WHERE finished_at IS NOT NULL',
];

export class AddSlowMatches1798900100000 extends ForwardMigration {
  readonly name = 'AddSlowMatches1798900100000';

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }
}
