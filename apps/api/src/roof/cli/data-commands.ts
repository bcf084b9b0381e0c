import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import {
  backupsOption,
  commandWith,
  databaseUrlOption,
  dataOption,
  dataLocationIn,
  notEmpty,
  type DataFlags,
} from './flags';

export function verifyCommand(): Command {
  const repair = new Option('--repair', 'rebuild the read models that disagree');
  return commandWith('verify', 'replay every log, and compare the read models', [
    dataOption(),
    databaseUrlOption(),
    backupsOption(),
    repair,
  ]).action(async (flags: DataFlags & { repair?: boolean }) => {
    const { runVerify } = await import('../operations/run-verify');
    await runVerify(dataLocationIn(flags), flags.repair ?? false);
  });
}

export function backupCommand(): Command {
  return commandWith('backup', 'copy the SQLite database; works beside a running server', [
    dataOption(),
    databaseUrlOption().hideHelp(),
  ])
    .argument('<file>', 'where to write the copy')
    .action(async (file: string, flags: DataFlags) => {
      const { dataFolder, databaseUrl } = dataLocationIn(flags);
      if (databaseUrl !== null) throw new Error('Back up PostgreSQL with its own pg_dump.');
      const { backUp } = await import('../operations/backup');
      console.log(await backUp(dataFolder, resolve(file)));
    });
}

export function restoreCommand(): Command {
  return commandWith('restore', 'put a backup in the SQLite database’s place, and keep that too', [
    dataOption(),
    databaseUrlOption().hideHelp(),
  ])
    .argument('<file>', 'a path, or a name in the data folder’s "backups"', notEmpty)
    .action(async (file: string, flags: DataFlags) => {
      const { dataFolder, databaseUrl } = dataLocationIn(flags);
      if (databaseUrl !== null) {
        throw new Error(
          'Restore PostgreSQL with its own pg_restore. To move a SQLite backup there, restore it with no database URL, and then run "battleship copy".',
        );
      }
      const { restore } = await import('../operations/restore');
      console.log(await restore(file, dataFolder));
    });
}

export function copyCommand(): Command {
  return commandWith('copy', 'copy a SQLite installation into an empty PostgreSQL database', [
    dataOption(),
    databaseUrlOption().makeOptionMandatory(),
    backupsOption(),
  ]).action(async (flags: DataFlags) => {
    const where = dataLocationIn(flags);
    const { copyToPostgres } = await import('../operations/copy');
    if (where.databaseUrl !== null) await copyToPostgres(where, where.databaseUrl);
  });
}
