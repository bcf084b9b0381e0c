import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freeSpace, sqlOn, writeReleasedDatabase } from '../../../testing/backups';
import { expectOneLine, runCommand } from '../../../testing/command';
import { useLog } from '../../../testing/log';
import { useServer } from '../../../testing/test-server';

const server = useServer({ backups: true }, { fromNothing: true });
useLog();
const inOld = (...names) => join(server.folder, 'old', ...names);
const backups = () => readdirSync(inOld('backups'));
const migrationsIn = (file) => sqlOn(file, 'SELECT name FROM migrations');
const start = () => server.start(0, { dataFolder: inOld() });
let database, released;

beforeEach(async () => {
  await server.running.stop();
  database = writeReleasedDatabase(inOld('battleship.sqlite'));
  released = await migrationsIn(database);
});
afterEach(() => jest.restoreAllMocks());

it('backs up an earlier release’s database as it was, but not a new or an up-to-date one', async () => {
  expect(existsSync(join(server.folder, 'backups'))).toBe(false);
  await start();
  await server.running.stop();
  await start();
  expect(backups()).toEqual(['battleship-0001-2027-01-15T080000Z-upgrade.sqlite']);
  expect(await migrationsIn(inOld('backups', backups()[0]))).toEqual(released);
  expect(await migrationsIn(database)).not.toEqual(released);
});

it('keeps one for a migration that fails at every start, and another if the data has changed', async () => {
  await sqlOn(database, 'CREATE TABLE tasks (in_the_way text)');
  for (let starts = 0; starts < 3; starts++) await expect(start()).rejects.toThrow('tasks');
  expect(backups()).toHaveLength(1);
  await sqlOn(database, "INSERT INTO tasks VALUES ('new')");
  await expect(start()).rejects.toThrow('tasks');
  expect(backups()).toHaveLength(2);
});

it('migrates nothing when there is no room for one', async () => {
  freeSpace(50e6);
  await expect(start()).rejects.toThrow(
    /not upgraded.* needs 20\d\.\d MB free .* has 50\.0 MB\. Free some space, .* --no-backups\.$/,
  );
  expect([backups(), await migrationsIn(database)]).toEqual([[], released]);
});

it('is made by a command too', async () => {
  expect(await runCommand(['admin', 'grant', 'Anne', `--data=${inOld()}`]).exited).toBe(0);
  expect(backups()).toEqual([expect.stringMatching(/upgrade\.sqlite$/)]);
});

it.each([
  ['flag', ['--no-backups'], {}],
  ['variable', [], { BATTLESHIP_NO_BACKUPS: '1' }],
])('stops a command that cannot make one, until the host sets the %s', async (_, flags, env) => {
  writeFileSync(inOld('backups'), 'in the way');
  const grant = ['admin', 'grant', 'Anne', `--data=${inOld()}`];
  await expectOneLine(runCommand(grant, { BATTLESHIP_NO_BACKUPS: '0' }), /--no-backups/);
  expect(await runCommand([...grant, ...flags], env).exited).toBe(0);
});
