import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

/** Who has a socket open on which server. On SQLite the one server knows that by itself. */
export class CreateOnline1798800110000 extends ForwardMigration {
  readonly name = 'CreateOnline1798800110000';

  async up(runner: QueryRunner): Promise<void> {
    if (runner.connection.options.type !== 'postgres') return;
    await runner.query(
      `CREATE TABLE online (
         player_id text, server_id text REFERENCES servers ON DELETE CASCADE, kind text NOT NULL,
         PRIMARY KEY (player_id, server_id))`,
    );
  }
}
