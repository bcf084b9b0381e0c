import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../../../ground/storage/migrations/forward-migration';

/** A search now outlasts signing up, so whether its player is a guest is looked up as they are paired. */
export class AddQueues1798800400000 extends ForwardMigration {
  readonly name = 'AddQueues1798800400000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query("ALTER TABLE seeks ADD COLUMN queue text NOT NULL DEFAULT 'classic'");
    await runner.query('ALTER TABLE seeks DROP COLUMN guest');
  }
}
