import { Table, type MigrationInterface, type QueryRunner, type TableColumnOptions } from 'typeorm';

const column = (name: string, type: string): TableColumnOptions => ({ name, type });
const key = (name: string, type: string): TableColumnOptions => ({ name, type, isPrimary: true });
const optional = (name: string, type: string): TableColumnOptions => ({
  name,
  type,
  isNullable: true,
});

const serial = (name: string): TableColumnOptions => ({
  ...key(name, 'integer'),
  isGenerated: true,
  generationStrategy: 'increment',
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
      column('search_key', 'text'),
      column('last_seen_at', 'bigint'),
      column('role', 'text'),
      column('hidden', 'boolean'),
      optional('rating', 'integer'),
      optional('banned_until', 'bigint'),
      optional('ban_reason', 'text'),
      optional('reset_hash', 'text'),
      optional('reset_until', 'bigint'),
    ],
    indices: [
      { name: 'players_by_name', columnNames: ['name_key'], isUnique: true },
      // Each order of the staff's list has an index that can also answer its search.
      { name: 'players_by_search', columnNames: ['search_key', 'id'] },
      { name: 'players_by_age', columnNames: ['created_at', 'id', 'search_key'] },
      { name: 'players_by_visit', columnNames: ['last_seen_at', 'id', 'search_key'] },
      { name: 'players_by_rating', columnNames: ['rating', 'id', 'search_key'] },
      { name: 'players_by_role', columnNames: ['role'] },
      { name: 'players_by_ban', columnNames: ['banned_until'], where: 'banned_until IS NOT NULL' },
      { name: 'players_by_reset', columnNames: ['reset_hash'], where: 'reset_hash IS NOT NULL' },
    ],
  }),
  new Table({
    name: 'past_names',
    columns: [
      serial('id'),
      column('player_id', 'text'),
      column('name', 'text'),
      column('search_key', 'text'),
      column('until', 'bigint'),
    ],
    indices: [
      { name: 'past_names_by_player', columnNames: ['player_id'] },
      { name: 'past_names_by_search', columnNames: ['search_key'] },
    ],
  }),
  new Table({
    name: 'staff_notes',
    columns: [
      serial('id'),
      column('player_id', 'text'),
      column('staff_id', 'text'),
      column('text', 'text'),
      column('at', 'bigint'),
    ],
    indices: [{ name: 'staff_notes_by_player', columnNames: ['player_id'] }],
  }),
  new Table({
    name: 'audit_entries',
    columns: [
      serial('id'),
      column('at', 'bigint'),
      optional('staff_id', 'text'),
      column('action', 'text'),
      optional('player_id', 'text'),
      optional('match_id', 'text'),
      optional('report_id', 'text'),
      column('reason', 'text'),
      column('before', 'text'),
      column('after', 'text'),
      column('search_key', 'text'),
    ],
    indices: [
      { name: 'audit_by_player', columnNames: ['player_id'] },
      { name: 'audit_by_match', columnNames: ['match_id'] },
    ],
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
    indices: [
      { name: 'sessions_by_player', columnNames: ['player_id'] },
      { name: 'sessions_by_id', columnNames: ['id'] },
    ],
  }),
  new Table({
    name: 'events',
    // In SQLite this keeps each match's events side by side, in the key's own tree.
    withoutRowid: true,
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
      optional('screen_id', 'text'),
      column('phase', 'text'),
      column('awaits', 'text'),
      column('created_at', 'bigint'),
      optional('finished_at', 'bigint'),
      column('voided', 'boolean'),
      column('rewound', 'boolean'),
    ],
    indices: [
      {
        name: 'matches_by_screen',
        columnNames: ['screen_id', 'finished_at'],
        where: 'screen_id IS NOT NULL',
      },
      { name: 'matches_by_awaits', columnNames: ['awaits', 'listed', 'created_at'] },
      {
        name: 'matches_by_age',
        columnNames: ['created_at', 'id', 'preset', 'phase', 'voided', 'rewound'],
      },
    ],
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
      column('status', 'text'),
      column('told', 'boolean'),
    ],
    indices: [
      { name: 'reports_by_status', columnNames: ['status', 'created_at'] },
      { name: 'reports_by_reporter', columnNames: ['reporter_id'] },
      { name: 'reports_by_player', columnNames: ['player_id'] },
    ],
  }),
  new Table({
    name: 'seeks',
    columns: [
      key('socket_id', 'text'),
      column('server_id', 'text'),
      column('player_id', 'text'),
      column('guest', 'boolean'),
      column('rating', 'double precision'),
      column('since', 'bigint'),
      optional('match_id', 'text'),
    ],
  }),
  new Table({
    name: 'room_codes',
    columns: [key('code', 'text'), column('match_id', 'text')],
    indices: [{ name: 'room_codes_by_match', columnNames: ['match_id'] }],
  }),
];

/** The tables that are append-only, each with the columns of its key. */
const LEDGERS = Object.entries({ events: ['match_id', 'version'], audit_entries: ['id'] });

const APPEND_ONLY_IN_SQLITE = LEDGERS.flatMap(([table, keys]) => [
  `CREATE TRIGGER ${table}_no_update BEFORE UPDATE ON ${table}
   BEGIN SELECT RAISE(ABORT, '${table} are append-only'); END`,
  `CREATE TRIGGER ${table}_no_delete BEFORE DELETE ON ${table}
   BEGIN SELECT RAISE(ABORT, '${table} are append-only'); END`,
  // INSERT OR REPLACE removes a row without firing the delete trigger.
  `CREATE TRIGGER ${table}_no_replace BEFORE INSERT ON ${table}
   WHEN EXISTS (SELECT 1 FROM ${table} WHERE ${keys.map((name) => `${name} = NEW.${name}`).join(' AND ')})
   BEGIN SELECT RAISE(ABORT, 'UNIQUE constraint failed: ${table} are append-only'); END`,
]);

const APPEND_ONLY_IN_POSTGRES = [
  `CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql
   AS $$ BEGIN RAISE EXCEPTION '% are append-only', TG_TABLE_NAME; END $$`,
  ...LEDGERS.map(
    ([table]) => `CREATE TRIGGER ${table}_no_change BEFORE UPDATE OR DELETE OR TRUNCATE ON ${table}
     FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()`,
  ),
];

export class CreateTables1798192800000 implements MigrationInterface {
  readonly name = 'CreateTables1798192800000';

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
