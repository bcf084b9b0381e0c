import fs, { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { damageIndex, freeSpace } from '../../../testing/backups';
import { useLog } from '../../../testing/log';
import { ON_UNIX } from '../../../testing/systems';
import { BUILT, until, useServer } from '../../../testing/test-server';
import { sqliteSource } from '../../ground/storage/sqlite-source';
import { Backups } from './backups';
import { takeBackup } from './take-backup';

const HOUR = 3600;
const DAY_MS = 24 * HOUR * 1000;

const server = useServer({ backups: true });
const log = useLog();
const inBackups = (...names) => join(server.folder, 'backups', ...names);
const numbers = () => readdirSync(inBackups()).map((name) => Number(name.split('-')[1]));
const status = () => server.running.app.get(Backups).status();
const statusWhen = (holds) =>
  until(async () => {
    const now = await status();
    return !now.isRunning && holds(now) && now;
  });
const backUp = (day = 0) => takeBackup(server.folder, 'daily', server.clock.now() + day * DAY_MS);

/** Makes the database take several steps to copy. */
async function addBallast(megabytes) {
  await server.sql('CREATE TABLE ballast (bytes blob)');
  await server.sql(`INSERT INTO ballast VALUES (zeroblob(${megabytes * 1e6}))`);
}

afterEach(() => jest.restoreAllMocks());

it('makes one soon after the start, no other after a restart, and the next at midnight', async () => {
  expect(await status()).toMatchObject({ keeper: 'server', kept: [], lastSuccessAt: null });
  server.clock.advance(10);
  const at = server.clock.now();
  const { kept, nextDueAt } = await statusWhen(({ lastSuccessAt }) => lastSuccessAt === at);
  const [name] = readdirSync(inBackups());
  expect(name).toBe('battleship-0001-2027-01-15T080010Z-daily.sqlite');
  expect(kept).toEqual([{ name, kind: 'daily', at, bytes: statSync(inBackups(name)).size }]);
  if (ON_UNIX) {
    const modes = [inBackups(), inBackups(name)].map((path) => statSync(path).mode & 0o777);
    expect(modes).toEqual([0o700, 0o600]);
  }
  expect(new Date(nextDueAt).toTimeString()).toMatch(/^00:00:00/);
  await until(async () => (await server.sql('PRAGMA wal_autocheckpoint'))[0].wal_autocheckpoint);

  await server.restart();
  server.clock.advance(10);
  expect(await status()).toMatchObject({ kept, nextDueAt });
  server.clock.advance((nextDueAt - server.clock.now()) / 1000);
  await statusWhen(({ lastSuccessAt }) => lastSuccessAt === nextDueAt);
  expect(numbers()).toEqual([1, 2]);
});

it('says why one failed, and tries again in an hour', async () => {
  writeFileSync(inBackups(), 'in the way');
  server.clock.advance(10);
  const at = server.clock.now();
  expect(await statusWhen(({ lastFailure }) => lastFailure)).toMatchObject({
    lastFailure: { at, reason: 'cannot-write' },
    nextDueAt: at + HOUR * 1000,
  });
  expect(log.text).toContain('Cannot back up the database');
  rmSync(inBackups());
  server.clock.advance(HOUR);
  expect((await statusWhen(({ kept }) => kept.length)).lastFailure).toBeNull();
});

async function beginOneThatHangs() {
  const held = join(server.folder, 'held.js');
  const worker = join(BUILT, 'backup-worker.js');
  writeFileSync(
    held,
    `require('node:fs/promises').statfs = () => new Promise(() => {});
     require(${JSON.stringify(worker)});`,
  );
  await server.running.stop();
  await server.start(0, { backupWorkerFile: held });
  server.clock.advance(10);
  await until(() => existsSync(inBackups()) && readdirSync(inBackups()).length);
}

it('gives up one that hangs after two hours, and has checkpoints again', async () => {
  await beginOneThatHangs();
  server.clock.advance(2 * HOUR);
  const { lastFailure } = await statusWhen((now) => now.lastFailure);
  expect(lastFailure.detail).toContain('took too long');
  await until(async () => (await server.sql('PRAGMA wal_autocheckpoint'))[0].wal_autocheckpoint);
});

it('gives one up when the server stops, and logs no failure', async () => {
  await beginOneThatHangs();
  expect(await status()).toMatchObject({ isRunning: true, kept: [] });
  const [player] = await server.battle({ preset: 'classic' });
  expect(await player.send(player.aim())).toMatchObject({ ok: true });
  await server.running.stop();
  expect(readdirSync(inBackups())).toEqual([]);
  expect(log.text).not.toContain('Cannot back up');
});

it('keeps the last seven, whatever the clock said, and touches none of the host’s files', async () => {
  const hosts = ['battleship-0001-2020-01-01T000000Z-daily copy.sqlite', 'mine.part', 'z.sqlite'];
  mkdirSync(inBackups());
  for (const name of [...hosts, 'unfinished-1.part', 'unfinished-1.part-journal'])
    writeFileSync(inBackups(name), 'bytes');
  for (const day of [9000, 9001, 0, 1, 2, 3, 4, 5, -9000]) await backUp(day);
  const own = (await status()).kept.map(({ name }) => name);
  expect(own.map((name) => Number(name.split('-')[1]))).toEqual([9, 8, 7, 6, 5, 4, 3]);
  expect(readdirSync(inBackups()).sort()).toEqual([...hosts, ...own].sort());
});

it('copies one moment, though the server writes between its steps', async () => {
  await addBallast(4);
  const { statfs } = fs.promises;
  jest.spyOn(fs.promises, 'statfs').mockImplementation(async (folder) => {
    await server.guest();
    return statfs(folder);
  });
  const copy = await sqliteSource(await backUp()).initialize();
  const players = 'SELECT COUNT(*) AS count FROM players';
  expect(await copy.query(players).finally(() => copy.destroy())).toEqual([{ count: 0 }]);
  expect((await server.sql(players))[0].count).toBeGreaterThan(3);
});

it.each([
  ['is nearly full', [200e6]],
  ['fills meanwhile', [1e9, 1e9, 200e6]],
])('makes none, and removes none, if the disk %s', async (_, free) => {
  await addBallast(4);
  await backUp();
  freeSpace(...free);
  await expect(backUp(1)).rejects.toMatchObject({ reason: 'no-room' });
  expect(numbers()).toEqual([1]);
});

it('keeps fewer on a small disk, so that the next has room', async () => {
  await addBallast(4);
  for (const day of [0, 1]) await backUp(day);
  freeSpace(1e9, 1e9, 1e9, 1e9, 1e9, 202e6);
  await backUp(2);
  expect(numbers()).toEqual([2, 3]);
});

it('gives no name to a copy that fails its check', async () => {
  await server.account('Anne');
  await backUp();
  await server.running.stop();
  await damageIndex(join(server.folder, 'battleship.sqlite'));
  await expect(backUp(1)).rejects.toMatchObject({ reason: 'check-failed' });
  expect(numbers()).toEqual([1]);
});

it('does not start empty where there are backups of a database that is gone', async () => {
  await backUp();
  await server.running.stop();
  rmSync(join(server.folder, 'battleship.sqlite'));
  await expect(server.start()).rejects.toThrow(/missing.*battleship-0001.*battleship restore/);
});

it('says when they are switched off', async () => {
  await server.running.stop();
  await server.start(0, { backups: false });
  expect(await status()).toEqual({ keeper: 'off' });
});
