import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../../../ground/storage/migrations/forward-migration';

const TABLES = [
  `CREATE TABLE drill_progress (
     player_id text NOT NULL, match_id text NOT NULL, version integer NOT NULL,
     answers integer NOT NULL, streak integer NOT NULL, command_id text NOT NULL,
     answered_at bigint NOT NULL, due_at bigint NOT NULL,
     PRIMARY KEY (player_id, match_id, version))`,
  'CREATE TABLE best_runs (player_id text NOT NULL PRIMARY KEY, score integer NOT NULL)',
];

export class CreateDrills1799300200000 extends ForwardMigration {
  readonly name = 'CreateDrills1799300200000';

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of TABLES) await runner.query(statement);
  }
}
