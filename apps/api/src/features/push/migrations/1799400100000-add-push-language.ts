import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../../../ground/storage/migrations/forward-migration';

export class AddPushLanguage1799400100000 extends ForwardMigration {
  readonly name = 'AddPushLanguage1799400100000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      "ALTER TABLE push_subscriptions ADD COLUMN language text NOT NULL DEFAULT 'en'",
    );
  }
}
