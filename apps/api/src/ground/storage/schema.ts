import { MigrationExecutor, type QueryRunner } from 'typeorm';
import { ForwardMigration } from './migrations/forward-migration';

/** The tables that one part of the server keeps, and the migrations that make or change them. */
export interface Tables {
  readonly entities?: readonly (new () => object)[];
  readonly migrations?: readonly (new () => ForwardMigration)[];
}

/** What a connection is opened with. */
export interface Schema {
  readonly entities: (new () => object)[];
  readonly migrations: (new () => ForwardMigration)[];
  readonly synchronize: false;
}

/** Migrations run in the order of the times in their names, whichever part each belongs to. */
export function schemaOf(parts: readonly Tables[]): Schema {
  return {
    entities: parts.flatMap(({ entities = [] }) => entities),
    migrations: parts.flatMap(({ migrations = [] }) => migrations),
    synchronize: false,
  };
}

/** Which migrations have run, and which this release has. It writes nothing, so a database that is refused stays as it was. */
async function migrationsOf(runner: QueryRunner): Promise<Record<'applied' | 'known', unknown[]>> {
  const applied = (await runner.hasTable('migrations'))
    ? await new MigrationExecutor(runner.connection, runner).getExecutedMigrations()
    : [];
  return {
    applied: applied.map(({ name }) => name),
    known: runner.connection.migrations.map(({ name }) => name),
  };
}

export async function refuseIfNewer(runner: QueryRunner): Promise<void> {
  const { applied, known } = await migrationsOf(runner);
  if (applied.some((name) => !known.includes(name)))
    throw new Error('it was written by a newer release of Battleship. Upgrade to use it');
}

/** Whether some release of Battleship has made its tables there. */
export async function isOurs(runner: QueryRunner): Promise<boolean> {
  if (!(await runner.hasTable('events'))) return false;
  const { applied, known } = await migrationsOf(runner);
  return applied.some((name) => known.includes(name));
}

/** Whether it is an earlier release's, and not a new one. */
export async function needsUpgrade(runner: QueryRunner): Promise<boolean> {
  const { applied, known } = await migrationsOf(runner);
  return applied.length > 0 && known.some((name) => !applied.includes(name));
}

export async function migrate(runner: QueryRunner): Promise<void> {
  await new MigrationExecutor(runner.connection, runner).executePendingMigrations();
}
