import {
  accessSync,
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  mkdtempSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { existingDatabaseFileIn } from '../../ground/storage/data-folder';
import { reasonFor } from '../../ground/storage/faults';

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function stampOf(files: readonly string[]): string {
  const stats = files.map((file) => statSync(file, { throwIfNoEntry: false }));
  return stats.map((stat) => `${stat?.size ?? 0} ${stat?.mtimeMs ?? 0}`).join();
}

/** With its `-wal`, which after a crash holds the latest moves. */
export function copyDatabase(file: string, to: string): void {
  const files = [file, `${file}-wal`];
  const before = stampOf(files);
  for (const from of files.filter(existsSync)) {
    copyFileSync(from, join(to, basename(from)));
    chmodSync(join(to, basename(from)), 0o600);
  }
  if (stampOf(files) !== before) throw new Error('it changed meanwhile. Try again');
}

/**
 * Runs work that only reads a data folder. SQLite makes files beside a database even to read it, so
 * where that fails in a read-only folder, the work is given a copy, made in `scratch`.
 */
export async function evenIfReadOnly<T>(
  folder: string,
  scratch: string,
  work: (folder: string) => Promise<T>,
): Promise<T> {
  const file = existingDatabaseFileIn(folder);
  try {
    return await work(folder);
  } catch (error) {
    const neededToWrite = /SQLITE_(READONLY|CANTOPEN|IOERR)|EACCES|EROFS/.test(reasonFor(error));
    if (!neededToWrite || [folder, file].every(isWritable)) throw error;
  }
  let copy: string | undefined;
  try {
    try {
      copy = mkdtempSync(join(scratch, 'battleship-'));
      copyDatabase(file, copy);
    } catch (error) {
      throw new Error(`Cannot copy ${file} out of its read-only folder: ${reasonFor(error)}.`);
    }
    return await work(copy);
  } finally {
    if (copy !== undefined) rmSync(copy, { recursive: true, force: true });
  }
}
