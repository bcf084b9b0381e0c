import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { DataSource } from 'typeorm';
import { existingDatabaseFileIn, refuseIfCut } from '../../ground/storage/data-folder';
import { reasonFor } from '../../ground/storage/faults';
import { sqliteSource } from '../../ground/storage/sqlite-source';
import { evenIfReadOnly } from './read-only-folder';

const cannotRead = (database: string, error: unknown): Error =>
  new Error(`Cannot read the database ${database}: ${reasonFor(error)}.`);

async function writeCopy(source: DataSource, database: string, file: string): Promise<void> {
  // Until it is whole it has another name, so that a copy which is cut short is never trusted.
  const part = `${file}.${process.pid}.part`;
  let handle: number | undefined;
  try {
    handle = openSync(part, 'wx', 0o600);
    await source.query('VACUUM INTO ?', [part]);
    fsyncSync(handle);
    renameSync(part, file);
  } catch (error) {
    if (handle !== undefined) rmSync(part, { force: true });
    throw reasonFor(error).includes('SQLITE_CORRUPT')
      ? cannotRead(database, error)
      : new Error(`Cannot back up to ${file}: ${reasonFor(error)}.`);
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}

/**
 * Copies the database as it stands at one moment, while a server goes on writing to it, and returns
 * what to print. It runs no migration, so a newer release can back up before it upgrades.
 */
export async function backUp(folder: string, file: string): Promise<string> {
  const database = existingDatabaseFileIn(folder);
  if (existsSync(file)) throw new Error(`${file} exists already. Choose another name.`);
  if (!existsSync(dirname(file)))
    throw new Error(`There is no folder ${dirname(file)}. Make it first.`);
  await evenIfReadOnly(folder, dirname(file), async (readable) => {
    const from = existingDatabaseFileIn(readable);
    const source = sqliteSource(from);
    try {
      try {
        refuseIfCut(from);
        await source.initialize();
        await source.query('SELECT COUNT(*) FROM sqlite_master');
      } catch (error) {
        throw cannotRead(database, error);
      }
      await writeCopy(source, database, file);
    } finally {
      if (source.isInitialized) await source.destroy();
    }
  });
  return `Backed up to ${file} (${(statSync(file).size / 1e6).toFixed(1)} MB).`;
}
