import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../../ground/storage/migrations/forward-migration';

export class AddFlags1798700000000 extends ForwardMigration {
  readonly name = 'AddFlags1798700000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE players ADD COLUMN flag text');
  }
}
