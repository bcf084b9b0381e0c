import fs, {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { damageIndex, sqlOn, writeReleasedDatabase } from '../../../testing/backups';
import { expectOneLine, runCommand } from '../../../testing/command';
import { ON_UNIX } from '../../../testing/systems';
import { useServer } from '../../../testing/test-server';
import { takeBackup } from '../../features/backups/take-backup';
import { lockFolder } from '../../ground/storage/data-folder';
import { restore } from './restore';

const server = useServer();
const data = (...names) => join(server.folder, 'game data', ...names);
const database = () => data('battleship.sqlite');
const replaced = () => readdirSync(data()).filter((name) => name.startsWith('replaced'));
let backup;

/** The accounts that a server finds in the folder. */
async function accounts() {
  await server.start(0, { dataFolder: data() });
  const rows = await server.sql('SELECT name FROM players ORDER BY name');
  await server.running.stop();
  return rows.map(({ name }) => name);
}

// The folder is as a crash leaves it: Anne is in a backup, and Bruno only in the -wal.
beforeEach(async () => {
  await server.account('Anne');
  const name = basename(await takeBackup(server.folder, 'daily', server.clock.now()));
  await server.account('Bruno');
  mkdirSync(data());
  for (const part of ['battleship.sqlite', 'battleship.sqlite-wal', 'backups'])
    cpSync(join(server.folder, part), data(part), { recursive: true });
  backup = data('backups', name);
  await server.running.stop();
});
afterEach(() => jest.restoreAllMocks());

it('restores a backup by its name, and prints a command that undoes it', async () => {
  const bytes = readFileSync(backup);
  const run = runCommand(['restore', basename(backup), '--data', data()]);
  expect(await run.exited).toBe(0);
  if (ON_UNIX) expect(statSync(database()).mode & 0o777).toBe(0o600);
  expect(await accounts()).toEqual(['Anne']);
  expect(readFileSync(backup).equals(bytes)).toBe(true);

  const [, file, folder] = /battleship restore "(.+)" --data "(.+)"/.exec(run.output);
  await restore(file, folder);
  expect(await accounts()).toEqual(['Anne', 'Bruno']);
  expect(replaced()).toHaveLength(2);
});

it('refuses what is no good backup, and changes nothing', async () => {
  const file = join(server.folder, 'my copy');
  const state = () => [
    readdirSync(data()).filter((name) => name !== 'server.lock'),
    readFileSync(database()).toString('base64'),
  ];
  const before = state();
  for (const [spoil, why] of [
    [() => rmSync(file), /no file .*my copy\. The latest backup .* is battleship-0001/],
    [() => writeFileSync(file, ''), /cut short/],
    [() => writeFileSync(file, 'x'.repeat(8192)), /is not a database/],
    [() => truncateSync(file, statSync(file).size - 100), /cut short/],
    [() => truncateSync(file, statSync(file).size - 4096), /damaged/],
    [() => damageIndex(file), /damaged/],
    [() => sqlOn(file, 'DROP TABLE migrations'), /not a database of Battleship’s/],
    [() => sqlOn(file, "UPDATE migrations SET name = 'Shop'"), /not a database of Battleship’s/],
    [() => sqlOn(file, "INSERT INTO migrations VALUES (999, 9, 'Future')"), /newer release/],
  ]) {
    cpSync(backup, file);
    await spoil();
    await expect(restore(file, data())).rejects.toThrow(why);
  }
  await expect(restore(dirname(backup), data())).rejects.toThrow('is not a file');
  await expect(restore(database(), data())).rejects.toThrow('is the database itself');
  expect(state()).toEqual(before);
});

it('refuses beside a running server, and on PostgreSQL', async () => {
  await server.start(0, { dataFolder: data() });
  const command = (flag) => runCommand(['restore', backup, flag]);
  await expectOneLine(command(`--data=${data()}`), /A server is already using/);
  await expectOneLine(command('--database-url=postgres://127.0.0.1/none'), /pg_restore/);
  expect(replaced()).toEqual([]);
});

it('keeps servers out while it works', async () => {
  const { statfs } = fs.promises;
  let lock;
  jest.spyOn(fs.promises, 'statfs').mockImplementation(async (folder) => {
    lock = await lockFolder(data()).catch(({ message }) => message);
    return statfs(folder);
  });
  await restore(backup, data());
  expect(lock).toContain('or a restore is');
});

it('keeps a damaged database byte for byte', async () => {
  writeFileSync(database(), 'x'.repeat(8192));
  const names = ['battleship.sqlite', 'battleship.sqlite-wal'];
  const bytesIn = (folder) => names.map((name) => readFileSync(join(folder, name), 'base64'));
  const before = bytesIn(data());
  await restore(backup, data());
  expect(bytesIn(data(replaced()[0]))).toEqual(before);
  expect(await accounts()).toEqual(['Anne']);
});

it('takes the place of a database that is missing, and not with its -wal', async () => {
  rmSync(database());
  expect(await restore(backup, data())).toContain('The database was missing');
  expect(readdirSync(data(replaced()[0]))).toEqual(['battleship.sqlite-wal']);
  expect(await accounts()).toEqual(['Anne']);
});

it('restores an earlier release’s backup on a new machine, where the start migrates it', async () => {
  rmSync(data(), { recursive: true });
  const old = writeReleasedDatabase(join(server.folder, 'old'));
  expect(await restore(old, data())).toContain('There was no database to replace');
  await server.start(0, { dataFolder: data() });
  expect(await server.sql("SELECT 1 FROM players WHERE name = 'Admin'")).toHaveLength(1);
  expect(await server.faults()).toEqual([]);
});

it.each([2, 3, 4, 5])('loses nothing if it ends before move %i of a file', async (last) => {
  const { renameSync } = fs;
  let moves = 0;
  const spy = jest.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (++moves === last) throw new Error('killed');
    renameSync(from, to);
  });
  await expect(restore(backup, data())).rejects.toThrow('killed');
  spy.mockRestore();
  await expect(accounts()).rejects.toThrow(/restore .* has not finished/);

  expect(await restore(backup, data())).toContain(data('replaced-'));
  expect(await accounts()).toEqual(['Anne']);
  expect(replaced()).toHaveLength(1);
  await restore(data(replaced()[0], 'battleship.sqlite'), data());
  expect(await accounts()).toEqual(['Anne', 'Bruno']);
});
