import type { MigrationInterface, QueryRunner } from 'typeorm';

/** What servers that share PostgreSQL tell each other. None of it needs to outlive them. */
const TABLES = [
  'CREATE TABLE servers (id text PRIMARY KEY, seen_at timestamptz NOT NULL)',
  `CREATE TABLE attendance (
     match_id text, server_id text REFERENCES servers ON DELETE CASCADE, player_ids jsonb NOT NULL,
     PRIMARY KEY (match_id, server_id))`,
  // These two have the shapes that rate-limiter-flexible and Socket.IO's adapter ask for.
  'CREATE TABLE tallies (key varchar(255) PRIMARY KEY, points integer NOT NULL DEFAULT 0, expire bigint)',
  `CREATE TABLE socket_io_attachments (
     id bigserial PRIMARY KEY, created_at timestamptz DEFAULT now(), payload bytea)`,
];

export class CreateClusterTables1798200000000 implements MigrationInterface {
  readonly name = 'CreateClusterTables1798200000000';

  async up(runner: QueryRunner): Promise<void> {
    if (runner.connection.options.type !== 'postgres') return;
    for (const statement of TABLES) await runner.query(statement);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations only go forward. Restore a backup instead.'));
  }
}
