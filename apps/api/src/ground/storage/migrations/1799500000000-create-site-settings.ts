import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

export class CreateSiteSettings1799500000000 extends ForwardMigration {
  readonly name = 'CreateSiteSettings1799500000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `CREATE TABLE site_settings (
         name text NOT NULL PRIMARY KEY, value text NOT NULL, revision integer NOT NULL)`,
    );
  }
}
