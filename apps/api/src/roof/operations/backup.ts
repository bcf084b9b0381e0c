import { existsSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { faultOf } from '../../features/backups/backup-fault';
import { removeCopy, writeCheckedCopy } from '../../features/backups/checked-copy';
import { megabytes } from '../../features/backups/room';
import { existingDatabaseFileIn, IF_DAMAGED, isCut, CUT } from '../../ground/storage/data-folder';
import { evenIfReadOnly } from './read-only-folder';

/**
 * Copies the database as it stands at one moment, while a server goes on writing to it, and returns
 * what to print. It runs no migration, so a newer release can back up before it upgrades.
 */
export async function backUp(folder: string, file: string): Promise<string> {
  const database = existingDatabaseFileIn(folder);
  if (existsSync(file)) throw new Error(`${file} exists already. Choose another name.`);
  if (!existsSync(dirname(file)))
    throw new Error(`There is no folder ${dirname(file)}. Make it first.`);
  const damaged = (how: string): Error =>
    new Error(`Cannot read the database ${database}: ${how}. ${IF_DAMAGED}.`);
  if (isCut(database)) throw damaged(CUT);
  // Until it is whole it has another name, so that a copy which is cut short is never trusted.
  const part = `${file}.${process.pid}.part`;
  await evenIfReadOnly(folder, dirname(file), async (readable) => {
    try {
      await writeCheckedCopy(existingDatabaseFileIn(readable), part);
      renameSync(part, file);
    } catch (error) {
      if (existsSync(part)) removeCopy(part);
      const { reason, message } = faultOf(error);
      throw reason === 'check-failed'
        ? damaged(message)
        : new Error(`Cannot back up to ${file}: ${message}.`);
    }
  });
  return `Backed up to ${file} (${megabytes(statSync(file).size)}).`;
}
