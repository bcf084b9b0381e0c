import { rmSync } from 'node:fs';
import { open, stat, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import type { DataSource } from 'typeorm';
import { PAGE_BYTES, SIDE_FILES } from '../../ground/storage/data-folder';
import { driverOf, sqliteSource } from '../../ground/storage/sqlite-source';
import { checkCopy } from './check-copy';
import { marginFor, requireRoom } from './room';

/** SQLite's online backup, which the driver has and its types leave out. */
interface PageCopier {
  readonly remaining: number;
  step(pages: number, callback: (error: Error | null, isDone: boolean) => void): void;
  finish(callback: (error: Error | null) => void): void;
}

declare module 'sqlite3' {
  interface Database {
    backup(file: string, callback: (error: Error | null) => void): PageCopier;
  }
}

/** One megabyte. Each step is flushed, so a shot's own flush never queues behind more than that. */
const PAGES_A_STEP = 256;

export function removeCopy(file: string): void {
  for (const ending of ['', ...SIDE_FILES]) rmSync(file + ending, { force: true });
}

async function copyPages(
  source: DataSource,
  file: string,
  handle: FileHandle,
  beforeStep: (bytesLeft: number) => Promise<void>,
): Promise<void> {
  const driver = await driverOf(source);
  const copier = await new Promise<PageCopier>((resolve, reject) => {
    const started = driver.backup(file, (error) => (error ? reject(error) : resolve(started)));
  });
  const step = promisify(copier.step.bind(copier));
  try {
    while (!(await step(PAGES_A_STEP))) {
      await handle.datasync();
      await beforeStep(copier.remaining * PAGE_BYTES);
    }
  } finally {
    await promisify(copier.finish.bind(copier))();
  }
}

async function copySnapshot(database: string, file: string, handle: FileHandle): Promise<void> {
  const source = await sqliteSource(database).initialize();
  try {
    // Outside a transaction, each of the server's writes would start the copy again.
    await source.query('BEGIN');
    const [size] = await source.query<{ page_count: number }[]>('PRAGMA page_count');
    const bytes = (size?.page_count ?? 0) * PAGE_BYTES;
    const sharesDisk = (await stat(database)).dev === (await handle.stat()).dev;
    const margin = sharesDisk ? marginFor(bytes) : 0;
    const requireRoomFor = (left: number): Promise<void> =>
      requireRoom(dirname(file), left + margin);
    await requireRoomFor(bytes);
    await copyPages(source, file, handle, requireRoomFor);
  } finally {
    // What has piled up in the `-wal` meanwhile would otherwise be moved by the next shot's commit, as
    // it still is if this fails. The second pass takes what came during the first.
    const checkpoint = 'PRAGMA wal_checkpoint(PASSIVE)';
    for (const statement of ['ROLLBACK', checkpoint, checkpoint])
      await source.query(statement).catch(() => undefined);
    await source.destroy();
  }
}

/**
 * Copies a database as it stands at one moment, while a server goes on writing to it, and checks the
 * copy. If that fails, nothing is left of it. `onCopied` is called between the two.
 */
export async function writeCheckedCopy(
  database: string,
  file: string,
  onCopied?: () => void,
): Promise<void> {
  const handle = await open(file, 'wx', 0o600);
  try {
    try {
      await copySnapshot(database, file, handle);
      onCopied?.();
      const copy = await sqliteSource(file).initialize();
      await checkCopy(copy).finally(() => copy.destroy());
      await handle.sync();
    } finally {
      await handle.close();
    }
  } catch (error) {
    removeCopy(file);
    throw error;
  }
}
