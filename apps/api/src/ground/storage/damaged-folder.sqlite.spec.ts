import {
  chmodSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expectOneLine, runCommand } from '../../../testing/command';
import { useServer } from '../../../testing/test-server';
import { itOnUnix } from '../../../testing/systems';

const server = useServer();
const inFolder = (...names) => join(server.folder, ...names);
const file = () => inFolder('data/battleship.sqlite');
const SERVE = ['serve', '--host=127.0.0.1', '--port=0'];
/** Root may write anywhere, unless it gives that right up. */
const BOUND_BY_MODES =
  process.getuid?.() === 0
    ? ['/usr/bin/setpriv', '--bounding-set=-dac_override', '--inh-caps=-all']
    : [];

function battleship(...args) {
  const run = runCommand([...args, `--data=${inFolder('data')}`], {}, BOUND_BY_MODES);
  server.toClose.push({ close: () => run.child.kill('SIGKILL') });
  return run;
}

/** Copies a folder with one match, as a stop leaves it, or as a crash does with some of SQLite's other files. */
async function folderWith(...endings) {
  const [player] = await server.battle({ preset: 'classic' });
  const events = await player.storedEvents();
  if (endings.length === 0) await server.running.stop();
  mkdirSync(inFolder('data'));
  for (const ending of ['', ...endings])
    cpSync(inFolder(`battleship.sqlite${ending}`), file() + ending);
  await server.running.stop();
  return { player, events };
}

const contents = () =>
  readdirSync(inFolder('data'))
    .filter((name) => name !== 'server.lock')
    .map((name) => [name, readFileSync(inFolder('data', name)).toString('base64')]);

it.each([
  ['0 bytes', [], () => 0],
  ['0 bytes, beside its -wal', ['-wal'], () => 0],
  ['1 byte', [], () => 1],
  ['its first page', [], () => 4096],
  ['all but 100 bytes', [], (size) => size - 100],
])('refuses a database cut to %s, and leaves it as it is', async (_, endings, cut) => {
  await folderWith(...endings);
  truncateSync(file(), cut(statSync(file()).size));
  const before = contents();
  for (const command of [['verify'], SERVE, ['backup', inFolder('copy')]])
    await expectOneLine(
      battleship(...command),
      /the database .*data.battleship.sqlite: .*(cut short|malformed)/,
    );
  expect(contents()).toEqual(before);
});

it('does not start empty over the -wal of a database that is missing', async () => {
  await folderWith('-wal');
  rmSync(file());
  await expectOneLine(battleship(...SERVE), /is missing, but its -wal is there/);
});

it('starts after a first start that was killed as it made the database', async () => {
  await server.running.stop();
  mkdirSync(inFolder('data'));
  writeFileSync(`${file()}.part`, 'SQLite for');
  await server.start(0, { dataFolder: inFolder('data') });
  expect((await server.request('POST', 'guests')).status).toBe(201);
});

itOnUnix.each([
  ['was stopped', []],
  ['crashed', ['-wal', '-shm']],
  ['crashed, and lost its -shm', ['-wal']],
])('checks and backs up the read-only folder of a server that %s', async (_, endings) => {
  const { player, events } = await folderWith(...endings);
  for (const ending of ['', ...endings]) chmodSync(file() + ending, 0o400);
  chmodSync(inFolder('data'), 0o500);
  server.toClose.push({ close: () => chmodSync(inFolder('data'), 0o700) });
  await expectOneLine(battleship(...SERVE), /Cannot write to the data folder/);

  mkdirSync(inFolder('rescued'));
  const runs = [battleship('verify'), battleship('backup', inFolder('rescued/battleship.sqlite'))];
  await Promise.all(runs.map(({ exited }) => exited));
  expect([...runs.map(({ output }) => output), readdirSync(inFolder('rescued'))]).toEqual([
    expect.stringContaining('Matches: 1.'),
    expect.stringContaining('Backed up'),
    ['battleship.sqlite'],
  ]);
  await server.start(0, { dataFolder: inFolder('rescued') });
  expect(await player.storedEvents()).toEqual(events);
});
