import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import {
  commandWith,
  databaseUrlOption,
  dataOption,
  dataLocationIn,
  type DataFlags,
} from './flags';

export function verifyCommand(): Command {
  const repair = new Option('--repair', 'rebuild the read models that disagree');
  return commandWith('verify', 'replay every log, and compare the read models', [
    dataOption(),
    databaseUrlOption(),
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

export function copyCommand(): Command {
  return commandWith('copy', 'copy a SQLite installation into an empty PostgreSQL database', [
    dataOption(),
    databaseUrlOption().makeOptionMandatory(),
  ]).action(async (flags: DataFlags) => {
    const { dataFolder, databaseUrl } = dataLocationIn(flags);
    const { copyToPostgres } = await import('../operations/copy');
    if (databaseUrl !== null) await copyToPostgres(dataFolder, databaseUrl);
  });
}
