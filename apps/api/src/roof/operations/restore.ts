import {
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { backupFolderIn, backupsOf, timeInName } from '../../features/backups/backup-folder';
import {
  databaseFileIn,
  flushFolder,
  incomingFileIn,
  lockFolder,
  prepareFolder,
  SIDE_FILES,
} from '../../ground/storage/data-folder';
import { stageBackup } from './stage-backup';

/** A path, or the name of one of the server's own backups. */
async function findBackup(given: string, folder: string): Promise<string> {
  const own = basename(given) === given ? [join(backupFolderIn(folder), given)] : [];
  const file = [resolve(given), ...own].find(existsSync);
  if (file && statSync(file).isFile()) return realpathSync(file);
  const [latest] = await backupsOf(folder);
  const fault = file ? `${file} is not a file.` : `There is no file ${resolve(given)}.`;
  const hint = latest
    ? `The latest backup in ${backupFolderIn(folder)} is ${latest.name}.`
    : `There are no backups in ${backupFolderIn(folder)}. Name the server's folder with --data.`;
  throw new Error(`${fault} ${hint}`);
}

function unusedFolderIn(folder: string): string {
  const first = join(folder, `replaced-${timeInName(Date.now())}`);
  let name = first;
  for (let count = 2; existsSync(name); count++) name = `${first}-${count}`;
  return name;
}

/**
 * Moves the database and SQLite's files beside it into a new folder, unopened, as they may be damaged.
 * Returns the folder, if there were any. Run again after a kill, it gathers the rest into the same one.
 */
async function moveAside(folder: string): Promise<string | null> {
  const gathering = join(folder, 'replaced.part');
  mkdirSync(gathering, { recursive: true, mode: 0o700 });
  const files = ['', ...SIDE_FILES].map((ending) => databaseFileIn(folder) + ending);
  for (const file of files.filter(existsSync)) renameSync(file, join(gathering, basename(file)));
  if (readdirSync(gathering).length === 0) {
    rmSync(gathering, { recursive: true });
    return null;
  }
  await flushFolder(gathering);
  const kept = unusedFolderIn(folder);
  renameSync(gathering, kept);
  return kept;
}

/** For as long as the incoming file is there, nothing opens the folder's database or makes a new one. */
async function swapIn(backup: string, folder: string): Promise<string | null> {
  const staging = join(folder, 'restore.part');
  const clearStaging = (): void => rmSync(staging, { recursive: true, force: true });
  clearStaging();
  mkdirSync(staging, { mode: 0o700 });
  try {
    renameSync(await stageBackup(backup, staging), incomingFileIn(folder));
  } finally {
    clearStaging();
  }
  await flushFolder(folder);
  const kept = await moveAside(folder);
  await flushFolder(folder);
  renameSync(incomingFileIn(folder), databaseFileIn(folder));
  await flushFolder(folder);
  return kept;
}

function whatWasReplaced(kept: string | null, folder: string): string[] {
  if (kept === null) {
    // As after a restore that was killed just before its last step.
    const earlier = readdirSync(folder)
      .filter((name) => name.startsWith('replaced-'))
      .sort()
      .at(-1);
    return [
      'There was no database to replace.',
      ...(earlier ? [`What an earlier restore moved aside is in ${join(folder, earlier)}.`] : []),
    ];
  }
  if (!existsSync(databaseFileIn(kept)))
    return [`The database was missing. What was left of it is kept in ${kept}.`];
  return [
    `The database that it replaced is kept in ${kept}, until you delete it. To undo this, run:`,
    `  battleship restore "${databaseFileIn(kept)}" --data "${folder}"`,
  ];
}

/** Puts a backup in the database's place, and returns what to print. The next start migrates it. */
export async function restore(given: string, folder: string): Promise<string> {
  const [backup, database] = [await findBackup(given, folder), databaseFileIn(folder)];
  if (existsSync(database) && realpathSync(database) === backup)
    throw new Error(`${backup} is the database itself. Name a backup to put in its place.`);
  prepareFolder(folder);
  const unlock = await lockFolder(folder);
  const kept = await swapIn(backup, folder).finally(unlock);
  return [
    `Restored ${backup} as ${database}. The server can be started.`,
    ...whatWasReplaced(kept, folder),
  ].join('\n');
}
