import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../../ground/storage/migrations/forward-migration';

export class AddSides1799200100000 extends ForwardMigration {
  readonly name = 'AddSides1799200100000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE seats ADD COLUMN side integer');
  }
}
