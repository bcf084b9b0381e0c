import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../../../ground/storage/migrations/forward-migration';

const STATEMENTS = [
  `CREATE TABLE duel_figures (
     match_id text NOT NULL, seat integer NOT NULL, player_id text NOT NULL,
     finished_at bigint NOT NULL, method integer NOT NULL, skipped text,
     accuracy double precision, luck double precision NOT NULL, hits integer NOT NULL,
     checksum text NOT NULL, detail text NOT NULL, PRIMARY KEY (match_id, seat))`,
  'CREATE INDEX duel_figures_by_player ON duel_figures (player_id, finished_at)',
  `CREATE TABLE worst_shots (
     match_id text NOT NULL, version integer NOT NULL, seat integer NOT NULL,
     player_id text NOT NULL, finished_at bigint NOT NULL, move integer NOT NULL,
     loss double precision NOT NULL, square_row integer NOT NULL, square_col integer NOT NULL,
     drill text NOT NULL, PRIMARY KEY (match_id, version))`,
  'CREATE INDEX worst_shots_by_player ON worst_shots (player_id, loss)',
  `CREATE TABLE figures_due (
     match_id text NOT NULL PRIMARY KEY, due_at bigint NOT NULL, failures integer NOT NULL)`,
  'CREATE INDEX figures_due_by_time ON figures_due (due_at)',
];

/** The tables start empty. Earlier duels are found once the server is running. */
export class CreateFigures1799300100000 extends ForwardMigration {
  readonly name = 'CreateFigures1799300100000';

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }
}
