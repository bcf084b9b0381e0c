import { statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { faultOf } from '../../features/backups/backup-fault';
import { checkCopy } from '../../features/backups/check-copy';
import { requireRoom } from '../../features/backups/room';
import { CUT, isCut, sizeOf } from '../../ground/storage/data-folder';
import { isOurs, refuseIfNewer } from '../../ground/storage/schema';
import { sqliteSource } from '../../ground/storage/sqlite-source';
import { SCHEMA } from '../features';
import { copyDatabase } from './read-only-folder';

async function check(file: string): Promise<void> {
  const copy = await sqliteSource(file, SCHEMA).initialize();
  try {
    const runner = copy.createQueryRunner();
    if (!(await isOurs(runner))) throw new Error('it is not a database of Battleship’s');
    await refuseIfNewer(runner);
    await checkCopy(copy);
  } finally {
    await copy.destroy();
  }
}

/**
 * Copies a backup into a folder, with any `-wal` that lies beside it, and returns the copy once it has
 * passed every check. SQLite never opens the backup itself, which may be read-only, or the only one.
 */
export async function stageBackup(backup: string, folder: string): Promise<string> {
  const file = join(folder, basename(backup));
  try {
    if (isCut(backup)) throw new Error(CUT);
    await requireRoom(folder, statSync(backup).size + 2 * sizeOf(`${backup}-wal`));
    copyDatabase(backup, folder);
    await check(file);
    const handle = await open(file, 'r+');
    await handle.sync().finally(() => handle.close());
    return file;
  } catch (error) {
    const { reason, message } = faultOf(error);
    const isUnreadable = reason === 'check-failed' && message.startsWith('SQLITE_');
    const why = isUnreadable ? `it is damaged, or is not a database (${message})` : message;
    throw new Error(`Cannot restore ${backup}: ${why}. Nothing was changed.`);
  }
}
