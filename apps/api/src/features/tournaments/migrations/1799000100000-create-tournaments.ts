import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../../../ground/storage/migrations/forward-migration';

const TABLES = [
  `CREATE TABLE tournament_events (
     tournament_id text NOT NULL, version integer NOT NULL, type text NOT NULL,
     schema integer NOT NULL, data text NOT NULL, actor text NOT NULL, at bigint NOT NULL,
     PRIMARY KEY (tournament_id, version))`,
  `CREATE TABLE tournaments (
     id text NOT NULL PRIMARY KEY, name text NOT NULL, search_key text NOT NULL, code text UNIQUE,
     host_id text NOT NULL, format text NOT NULL, phase text NOT NULL, listed boolean NOT NULL,
     settings text NOT NULL, rounds integer, player_count integer NOT NULL,
     created_at bigint NOT NULL, starts_at bigint, started_at bigint, finished_at bigint)`,
  'CREATE INDEX tournaments_by_host ON tournaments (host_id, created_at)',
  'CREATE INDEX tournaments_by_phase ON tournaments (phase, listed, finished_at)',
  'CREATE INDEX tournaments_by_creation ON tournaments (created_at)',
  `CREATE TABLE tournament_entrants (
     tournament_id text NOT NULL, player_id text NOT NULL, status text NOT NULL,
     rank integer, podium integer, PRIMARY KEY (tournament_id, player_id))`,
  'CREATE INDEX tournament_entrants_by_player ON tournament_entrants (player_id)',
  `CREATE INDEX tournament_podiums ON tournament_entrants (tournament_id, podium)
     WHERE podium IS NOT NULL`,
  `CREATE TABLE tournament_names (
     tournament_id text NOT NULL, player_id text NOT NULL, name text NOT NULL,
     look_key text NOT NULL, lower_look_key text NOT NULL, PRIMARY KEY (tournament_id, player_id))`,
  'CREATE INDEX tournament_names_by_player ON tournament_names (player_id)',
  `CREATE TABLE tournament_matches (
     tournament_id text NOT NULL, pairing_id integer NOT NULL, match_id text NOT NULL UNIQUE,
     PRIMARY KEY (tournament_id, pairing_id))`,
];

const queueWith = (id: string): string[] => [
  `CREATE TABLE tournament_queue (id ${id}, tournament_id text NOT NULL, command text NOT NULL)`,
  'CREATE INDEX tournament_queue_in_order ON tournament_queue (tournament_id, id)',
];

const IN_SQLITE = [
  ...queueWith('integer NOT NULL PRIMARY KEY AUTOINCREMENT'),
  ...['update', 'delete'].map(
    (change) => `CREATE TRIGGER tournament_events_no_${change} BEFORE ${change} ON tournament_events
     BEGIN SELECT RAISE(ABORT, 'tournament_events are append-only'); END`,
  ),
  // INSERT OR REPLACE removes a row without firing the delete trigger.
  `CREATE TRIGGER tournament_events_no_replace BEFORE INSERT ON tournament_events
   WHEN EXISTS (SELECT 1 FROM tournament_events
     WHERE tournament_id = NEW.tournament_id AND version = NEW.version)
   BEGIN SELECT RAISE(ABORT, 'UNIQUE constraint failed: tournament_events are append-only'); END`,
];

const IN_POSTGRES = [
  ...queueWith('serial PRIMARY KEY'),
  `CREATE TRIGGER tournament_events_no_change BEFORE UPDATE OR DELETE OR TRUNCATE
   ON tournament_events FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()`,
];

export class CreateTournaments1799000100000 extends ForwardMigration {
  readonly name = 'CreateTournaments1799000100000';

  async up(runner: QueryRunner): Promise<void> {
    const isPostgres = runner.connection.options.type === 'postgres';
    for (const statement of [...TABLES, ...(isPostgres ? IN_POSTGRES : IN_SQLITE)])
      await runner.query(statement);
  }
}
