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

/** It writes nothing, so that a database which is refused stays as it was. */
export async function refuseIfNewer(runner: QueryRunner): Promise<void> {
  const applied = (await runner.hasTable('migrations'))
    ? await new MigrationExecutor(runner.connection, runner).getExecutedMigrations()
    : [];
  if (
    applied.some(({ name }) => !runner.connection.migrations.some((known) => known.name === name))
  ) {
    throw new Error('it was written by a newer release of Battleship. Upgrade to use it');
  }
}

export async function migrate(runner: QueryRunner): Promise<void> {
  await new MigrationExecutor(runner.connection, runner).executePendingMigrations();
}
