import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { reasonFor } from './faults';
import { makeFolder } from './make-folder';
import { sqliteSource } from './sqlite-source';

const databaseFileIn = (folder: string): string => join(folder, 'battleship.sqlite');

function cannotWrite(folder: string, error: unknown): string {
  return `Cannot write to the data folder ${folder} (${reasonFor(error)}). Choose another with --data.`;
}

/** For a command that works on a server's data, and must not make an empty database by mistake. */
export function existingDatabaseFileIn(folder: string): string {
  if (existsSync(databaseFileIn(folder))) return databaseFileIn(folder);
  throw new Error(`There is no database in ${folder}. Name the server's folder with --data.`);
}

/** The database holds hidden fleets and password hashes, so it is for its owner alone. */
export function prepareDatabaseFile(folder: string): string {
  const file = databaseFileIn(folder);
  try {
    makeFolder(folder);
    // Closing any handle on a file drops the process's locks on it, so one that exists is let be.
    if (!existsSync(file)) closeSync(openSync(file, 'a', 0o600));
    return file;
  } catch (error) {
    throw new Error(cannotWrite(folder, error));
  }
}

/**
 * Keeps every other server out of the folder, until the function that it returns is called.
 * The lock is SQLite's own on an empty file, which the system lifts however the process ends.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const lock = sqliteSource(join(folder, 'server.lock'), { busyTimeout: 0 });
  try {
    await lock.initialize();
    await lock.query('PRAGMA journal_mode = OFF');
    await lock.query('BEGIN EXCLUSIVE');
    return () => lock.destroy();
  } catch (error) {
    if (lock.isInitialized) await lock.destroy();
    throw new Error(
      reasonFor(error).includes('SQLITE_BUSY')
        ? `A server is already using ${folder}. Stop it first, or choose another with --data.`
        : cannotWrite(folder, error),
    );
  }
}
