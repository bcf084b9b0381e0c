import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../../../ground/storage/migrations/forward-migration';

export class CreateSetupLinks1799500400000 extends ForwardMigration {
  readonly name = 'CreateSetupLinks1799500400000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      'CREATE TABLE setup_links (token_hash text NOT NULL PRIMARY KEY, server_id text NOT NULL)',
    );
  }
}
