import { Table, type MigrationInterface, type QueryRunner, type TableColumnOptions } from 'typeorm';

const column = (name: string, type: string): TableColumnOptions => ({ name, type });
const key = (name: string, type: string): TableColumnOptions => ({ name, type, isPrimary: true });
const optional = (name: string, type: string): TableColumnOptions => ({
  name,
  type,
  isNullable: true,
});

const TABLES = [
  new Table({
    name: 'players',
    columns: [
      key('id', 'text'),
      column('name', 'text'),
      optional('name_key', 'text'),
      optional('password_hash', 'text'),
      optional('recovery_hash', 'text'),
      column('created_at', 'bigint'),
      optional('merged_into', 'text'),
      optional('erased_at', 'bigint'),
    ],
    indices: [{ name: 'players_by_name', columnNames: ['name_key'], isUnique: true }],
  }),
  new Table({
    name: 'sessions',
    columns: [
      key('token_hash', 'text'),
      column('id', 'text'),
      column('player_id', 'text'),
      column('bot', 'boolean'),
      column('name', 'text'),
      column('created_at', 'bigint'),
      column('last_seen_at', 'bigint'),
    ],
    indices: [{ name: 'sessions_by_player', columnNames: ['player_id'] }],
  }),
  new Table({
    name: 'events',
    columns: [
      key('match_id', 'text'),
      key('version', 'integer'),
      column('type', 'text'),
      column('schema', 'integer'),
      column('data', 'text'),
      column('actor', 'text'),
      optional('command_id', 'text'),
      column('at', 'bigint'),
    ],
  }),
  new Table({
    name: 'matches',
    columns: [
      key('id', 'text'),
      column('preset', 'text'),
      column('custom', 'boolean'),
      column('size', 'integer'),
      column('rated', 'boolean'),
      column('listed', 'boolean'),
      optional('previous_id', 'text'),
      column('phase', 'text'),
      column('awaits', 'text'),
      column('created_at', 'bigint'),
      optional('finished_at', 'bigint'),
    ],
    indices: [{ name: 'matches_by_awaits', columnNames: ['awaits', 'listed', 'created_at'] }],
  }),
  new Table({
    name: 'seats',
    columns: [
      key('match_id', 'text'),
      key('seat', 'integer'),
      optional('player_id', 'text'),
      optional('ai', 'text'),
      column('bot', 'boolean'),
      column('ready', 'boolean'),
      optional('finished_at', 'bigint'),
      optional('result', 'text'),
      column('shots', 'integer'),
      column('hits', 'integer'),
      column('sank_all', 'boolean'),
      optional('against', 'text'),
      optional('board', 'text'),
      optional('rating_change', 'double precision'),
      optional('deviation_change', 'double precision'),
      optional('cells', 'text'),
    ],
    indices: [{ name: 'seats_by_player', columnNames: ['player_id', 'finished_at'] }],
  }),
  new Table({
    name: 'captain_names',
    columns: [
      key('match_id', 'text'),
      key('seat', 'integer'),
      column('player_id', 'text'),
      column('name', 'text'),
    ],
    indices: [{ name: 'captain_names_by_player', columnNames: ['player_id'] }],
  }),
  new Table({
    name: 'standings',
    columns: [
      key('player_id', 'text'),
      key('board', 'text'),
      column('played', 'integer'),
      column('won', 'integer'),
      column('score', 'double precision'),
      column('deviation', 'double precision'),
      column('settled', 'boolean'),
    ],
    indices: [{ name: 'standings_by_score', columnNames: ['board', 'settled', 'score'] }],
  }),
  new Table({
    name: 'reports',
    columns: [
      key('id', 'text'),
      column('reporter_id', 'text'),
      column('player_id', 'text'),
      optional('match_id', 'text'),
      column('reason', 'text'),
      column('note', 'text'),
      column('created_at', 'bigint'),
    ],
    indices: [
      { name: 'reports_by_reporter', columnNames: ['reporter_id'] },
      { name: 'reports_by_player', columnNames: ['player_id'] },
    ],
  }),
  new Table({
    name: 'room_codes',
    columns: [key('code', 'text'), column('match_id', 'text')],
    indices: [{ name: 'room_codes_by_match', columnNames: ['match_id'] }],
  }),
];

const APPEND_ONLY_IN_SQLITE = [
  `CREATE TRIGGER events_no_update BEFORE UPDATE ON events
   BEGIN SELECT RAISE(ABORT, 'events are append-only'); END`,
  `CREATE TRIGGER events_no_delete BEFORE DELETE ON events
   BEGIN SELECT RAISE(ABORT, 'events are append-only'); END`,
  // INSERT OR REPLACE removes a row without firing the delete trigger.
  `CREATE TRIGGER events_no_replace BEFORE INSERT ON events
   WHEN EXISTS (SELECT 1 FROM events WHERE match_id = NEW.match_id AND version = NEW.version)
   BEGIN SELECT RAISE(ABORT, 'UNIQUE constraint failed: events are append-only'); END`,
];

const APPEND_ONLY_IN_POSTGRES = [
  `CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql
   AS $$ BEGIN RAISE EXCEPTION '% are append-only', TG_TABLE_NAME; END $$`,
  `CREATE TRIGGER events_no_change BEFORE UPDATE OR DELETE OR TRUNCATE ON events
   FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()`,
];

export class CreateTables1798192800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const table of TABLES) await runner.createTable(table.clone());
    const isPostgres = runner.connection.options.type === 'postgres';
    for (const statement of isPostgres ? APPEND_ONLY_IN_POSTGRES : APPEND_ONLY_IN_SQLITE) {
      await runner.query(statement);
    }
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations only go forward. Restore a backup instead.'));
  }
}
