import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { BackupKind, KeptBackup } from '@battleship/contracts';
import { existingDatabaseFileIn, flushFolder, lockFile } from '../../ground/storage/data-folder';
import { backupFolderIn, backupName, backupsOf } from './backup-folder';
import { removeCopy, writeCheckedCopy } from './checked-copy';
import { oldestWorth, surplus } from './policy';
import { freeBytesIn, marginFor } from './room';

/** A server and a command, or two commands, may both want one. They take turns. */
const TURN_WAIT_MS = 60_000;
/** How much larger than today's the next backup is allowed to be. */
const GROWTH = 1.1;
const UNFINISHED = /^unfinished-\d+\.part(-journal|-wal|-shm)?$/;

/** What this process's backup is called until it has been checked. */
export const unfinishedFileIn = (dataFolder: string): string =>
  join(backupFolderIn(dataFolder), `unfinished-${process.pid}.part`);

async function hashOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  return hash.digest('hex');
}

/** Leaves seven, or fewer if the disk would then have no room for the next. */
async function removeOld(dataFolder: string, latestBytes: number): Promise<void> {
  const folder = backupFolderIn(dataFolder);
  const remove = async (backups: readonly KeptBackup[]): Promise<void> => {
    for (const { name } of backups) await rm(join(folder, name), { force: true });
  };
  const next = latestBytes * GROWTH;
  const going = surplus(await backupsOf(dataFolder));
  // Some file systems count a removed file as free only a while later.
  const free = going.reduce((sum, { bytes }) => sum + bytes, await freeBytesIn(folder));
  await remove(going);
  await remove(oldestWorth(await backupsOf(dataFolder), next + marginFor(next) - free));
}

async function addBackup(
  dataFolder: string,
  kind: BackupKind,
  now: number,
  onCopied?: () => void,
): Promise<string> {
  const [folder, part] = [backupFolderIn(dataFolder), unfinishedFileIn(dataFolder)];
  if (!existsSync(folder)) await mkdir(folder, { mode: 0o700 });
  for (const name of await readdir(folder)) if (UNFINISHED.test(name)) await rm(join(folder, name));
  await writeCheckedCopy(existingDatabaseFileIn(dataFolder), part, onCopied);
  try {
    const [[latest], { size }] = [await backupsOf(dataFolder), await stat(part)];
    // A migration that fails changes nothing, so each new start would add the same backup.
    if (kind === 'upgrade' && latest?.kind === kind && latest.bytes === size) {
      const earlier = join(folder, latest.name);
      if ((await hashOf(earlier)) === (await hashOf(part))) return earlier;
    }
    const file = join(folder, backupName((latest?.number ?? 0) + 1, now, kind));
    await rename(part, file);
    await flushFolder(folder);
    await removeOld(dataFolder, size);
    return file;
  } finally {
    removeCopy(part);
  }
}

/** Adds a checked backup to the data folder's own, and only then removes old ones. Returns its file. */
export async function takeBackup(
  dataFolder: string,
  kind: BackupKind,
  now: number,
  onCopied?: () => void,
): Promise<string> {
  const unlock = await lockFile(join(dataFolder, 'backups.lock'), TURN_WAIT_MS);
  return addBackup(dataFolder, kind, now, onCopied).finally(unlock);
}
