import sqlite3 from 'sqlite3';
import { DataSource } from 'typeorm';
import { LOCK_WAIT_MS } from './backend';
import type { Schema } from './schema';

/** A connection to a file, not yet initialised. */
export function sqliteSource(
  file: string,
  more: Partial<Schema> & { busyTimeout?: number } = {},
): DataSource {
  return new DataSource({
    type: 'sqlite',
    database: file,
    // TypeORM asks for the verbose driver, which formats every query's parameters for a trace.
    driver: { verbose: () => sqlite3 },
    busyTimeout: LOCK_WAIT_MS,
    ...more,
  });
}

/** For what TypeORM does not offer. */
export async function driverOf(source: DataSource): Promise<sqlite3.Database> {
  const connection: unknown = await source.createQueryRunner().connect();
  if (connection instanceof sqlite3.Database) return connection;
  throw new Error('the driver is not sqlite3');
}
