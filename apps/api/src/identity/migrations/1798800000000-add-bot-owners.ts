import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../../ground/storage/migrations/forward-migration';

export class AddBotOwners1798800000000 extends ForwardMigration {
  readonly name = 'AddBotOwners1798800000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE players ADD COLUMN owner_id text');
    await runner.query('ALTER TABLE players ADD COLUMN own_ban text');
    await runner.query(
      'CREATE INDEX players_by_owner ON players (owner_id) WHERE owner_id IS NOT NULL',
    );
  }
}
