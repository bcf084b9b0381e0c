import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../../../ground/storage/migrations/forward-migration';

const STATEMENTS = [
  'ALTER TABLE matches ADD COLUMN hunt_date text',
  'CREATE TABLE hunt_secret (id integer NOT NULL PRIMARY KEY, secret text NOT NULL)',
  `CREATE TABLE hunt_fleets (
     date text NOT NULL PRIMARY KEY, layout text NOT NULL, admiral_shots integer NOT NULL)`,
  `CREATE TABLE hunts (
     match_id text NOT NULL PRIMARY KEY, player_id text NOT NULL, date text NOT NULL,
     bot boolean NOT NULL, ending text, finished_at bigint, shots integer NOT NULL,
     on_time boolean NOT NULL, voided boolean NOT NULL, counts boolean NOT NULL)`,
  'CREATE INDEX hunts_by_player ON hunts (player_id, date)',
  `CREATE INDEX hunts_in_histogram ON hunts (date, shots, player_id)
     WHERE counts AND on_time AND NOT voided AND NOT bot`,
  `CREATE INDEX players_left_out ON players (id)
     WHERE hidden OR banned_until IS NOT NULL OR erased_at IS NOT NULL`,
];

export class CreateHunts1799100100000 extends ForwardMigration {
  readonly name = 'CreateHunts1799100100000';

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }
}
