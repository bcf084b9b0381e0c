import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { existingDatabaseFileIn } from '../storage/data-folder';
import { reasonFor } from '../storage/faults';
import { sqliteSource } from '../storage/sqlite-source';

/**
 * Copies the database as it stands at one moment, while a server goes on writing to it, and returns
 * what to print. It runs no migration, so a newer release can back up before it upgrades.
 */
export async function backUp(folder: string, file: string): Promise<string> {
  const database = existingDatabaseFileIn(folder);
  if (existsSync(file)) throw new Error(`${file} exists already. Choose another name.`);
  if (!existsSync(dirname(file)))
    throw new Error(`There is no folder ${dirname(file)}. Make it first.`);
  // Until it is whole it has another name, so that a copy which is cut short is never trusted.
  const part = `${file}.${process.pid}.part`;
  const source = sqliteSource(database);
  let handle: number | undefined;
  try {
    handle = openSync(part, 'wx', 0o600);
    await source.initialize();
    await source.query('VACUUM INTO ?', [part]);
    fsyncSync(handle);
    renameSync(part, file);
  } catch (error) {
    if (handle !== undefined) rmSync(part, { force: true });
    throw new Error(`Cannot back up to ${file}: ${reasonFor(error)}.`);
  } finally {
    if (handle !== undefined) closeSync(handle);
    if (source.isInitialized) await source.destroy();
  }
  return `Backed up to ${file} (${(statSync(file).size / 1e6).toFixed(1)} MB).`;
}
