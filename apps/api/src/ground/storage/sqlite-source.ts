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
