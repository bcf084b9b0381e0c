import { closeSync, existsSync, openSync, renameSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { reasonFor } from './faults';
import { makeFolder } from './make-folder';
import { sqliteSource } from './sqlite-source';

/** SQLite's default, which nothing here changes. */
export const PAGE_BYTES = 4096;

/** The endings of the files that SQLite may keep beside a database. */
export const SIDE_FILES = ['-wal', '-shm', '-journal'];

export const CUT = 'it has been cut short, or is not a database';
export const IF_DAMAGED =
  'Put a backup in its place with "battleship restore FILE", or to start afresh, move its folder aside';

export const sizeOf = (file: string): number =>
  statSync(file, { throwIfNoEntry: false })?.size ?? 0;

export const databaseFileIn = (folder: string): string => join(folder, 'battleship.sqlite');

/** Where a restore holds a backup while it moves the database aside. */
export const incomingFileIn = (folder: string): string => `${databaseFileIn(folder)}.incoming`;

function refuseIfRestoring(folder: string): void {
  if (!existsSync(incomingFileIn(folder))) return;
  throw new Error(
    `A restore into ${folder} has not finished. Nothing is lost: run "battleship restore FILE" again.`,
  );
}

function cannotWrite(folder: string, error: unknown): string {
  return `Cannot write to the data folder ${folder} (${reasonFor(error)}). Choose another with --data.`;
}

/** For a command that works on a server's data, and must not make an empty database by mistake. */
export function existingDatabaseFileIn(folder: string): string {
  refuseIfRestoring(folder);
  if (existsSync(databaseFileIn(folder))) return databaseFileIn(folder);
  throw new Error(`There is no database in ${folder}. Name the server's folder with --data.`);
}

export function prepareFolder(folder: string): void {
  try {
    makeFolder(folder);
  } catch (error) {
    throw new Error(cannotWrite(folder, error));
  }
}

/**
 * Makes the database's file if there is none. It gets its name only once it has a first page, so an
 * empty one is always damage. It holds hidden fleets and password hashes, so it is for its owner alone.
 */
export async function prepareDatabaseFile(folder: string): Promise<string> {
  refuseIfRestoring(folder);
  const file = databaseFileIn(folder);
  if (existsSync(file)) return file;
  if (sizeOf(`${file}-wal`) > 0) {
    throw new Error(`${file} is missing, but its -wal is there. ${IF_DAMAGED}.`);
  }
  prepareFolder(folder);
  const part = `${file}.part`;
  try {
    closeSync(openSync(part, 'w', 0o600));
    const source = await sqliteSource(part).initialize();
    await source.query('PRAGMA journal_mode = WAL').finally(() => source.destroy());
    renameSync(part, file);
    return file;
  } catch (error) {
    throw new Error(cannotWrite(folder, error));
  }
}

/**
 * SQLite notices whole pages that are missing. But it takes an empty file for a new database, and
 * deletes its `-wal`; and it makes up the end of a last page with zeros.
 */
export function isCut(file: string): boolean {
  const size = sizeOf(file);
  // A crash can leave part of a page at the end, which the `-wal` still has whole.
  const isRagged = size % PAGE_BYTES !== 0 && sizeOf(`${file}-wal`) === 0;
  return size < PAGE_BYTES || isRagged;
}

/** Makes a folder's new names outlast a power cut, where that can be asked for: not on Windows or some shares. */
export async function flushFolder(folder: string): Promise<void> {
  await open(folder, 'r')
    .then((handle) => handle.sync().finally(() => handle.close()))
    .catch(() => undefined);
}

/**
 * Holds a lock until the function that it returns is called. The lock is SQLite's own on an empty
 * file, which the system lifts however the process ends.
 */
export async function lockFile(file: string, waitMs: number): Promise<() => Promise<void>> {
  const lock = sqliteSource(file, { busyTimeout: waitMs });
  try {
    await lock.initialize();
    await lock.query('PRAGMA journal_mode = OFF');
    await lock.query('BEGIN EXCLUSIVE');
    return () => lock.destroy();
  } catch (error) {
    if (lock.isInitialized) await lock.destroy();
    throw error;
  }
}

/** Keeps every other server, restore and copy out of the folder, until the function that it returns is called. */
export function lockFolder(folder: string): Promise<() => Promise<void>> {
  return lockFile(join(folder, 'server.lock'), 0).catch((error: unknown) => {
    throw new Error(
      reasonFor(error).includes('SQLITE_BUSY')
        ? `A server is already using ${folder}, or a restore is. Stop it first, or choose another with --data.`
        : cannotWrite(folder, error),
    );
  });
}
