import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readMatchFile } from '@battleship/contracts';
import { Console, KEYS } from '@battleship/terminal/testing';
import { runCommand } from '../../../testing/command';

const { down } = KEYS;
/** Five gunboats on 10 x 10, which no test's few shots can finish. */
const LONG_SKIRMISH = `10${down}5`;
let folder, consoles;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'battleship-'));
  consoles = [];
});
afterEach(() => {
  for (const open of consoles) open.close();
  rmSync(folder, { recursive: true, maxRetries: 5 });
});

async function started(firstScreen, ...flags) {
  const game = new Console(folder, flags);
  consoles.push(game);
  await game.sees('Enter begins');
  await game.answer('\r', firstScreen);
  return game;
}

async function inBattle(setup, ...flags) {
  const game = await started('Mission Setup', ...flags);
  await game.answerUntilTurn(`${setup}\r\r\r`);
  return game;
}

const fire = (game, square) =>
  game.answer(`${square}\r`, new RegExp(`You \\w+ at ${square}[^]*The enemy (missed|hit)`));

async function kill(game) {
  game.close();
  await game.exited;
}

async function piped(input, ...flags) {
  const run = runCommand(['play', '--data', folder, ...flags]);
  run.child.stdin.end(input);
  expect(await run.exited).toBe(0);
  return run.output;
}

const pathsIn = (name) => readdirSync(join(folder, name)).map((file) => join(folder, name, file));
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const playersShots = (events) =>
  events.filter(({ type, seat }) => type === 'ShotFired' && seat === 0).map(({ square }) => square);

function rewrite(path, change) {
  const file = readJson(path);
  change(file);
  writeFileSync(path, JSON.stringify(file));
}

it('resumes a match that was killed, remembers a cheat, and does not offer it once it is over', async () => {
  const first = await inBattle(LONG_SKIRMISH, '--dev');
  await first.answer('/EHIT\r', 'sank your Gunboat');
  await fire(first, 'J10');
  const boards = first.lines.slice(1, 14);
  await kill(first);

  const second = await started(/> 1 +Skirmish 10 x 10, Officer, 2 shots, cheats[^]*2 +New mission/);
  await second.answerUntilTurn('\r');
  expect(second.lines.slice(1, 14)).toEqual(boards);
  await second.answer('J10\r', 'J10 was already fired at');
  await second.answer('resign\r', 'Mission Failed');
  await second.answer('\r', /Placement[^]*5 Gunboat/);
  await kill(second);

  const [exported, ...others] = pathsIn('matches').map((path) => readMatchFile(readFileSync(path)));
  expect([exported.value.captains[0].name, others]).toEqual(['Player (with cheats)', []]);
  expect(pathsIn('unfinished')).toEqual([]);
  await started('Mission Setup');
});

it('gives a resumed turn a full clock, and lets an enemy that was cut short fire', async () => {
  const first = await inBattle(`${down}${down}7`);
  await kill(first);
  const yesterday = (time) => time - 86_400_000;
  rewrite(pathsIn('unfinished')[0], ({ events }) => {
    for (const event of events) {
      event.at = yesterday(event.at);
      if (event.deadline) event.deadline = yesterday(event.deadline);
    }
  });
  const before = Date.now();
  await kill(await started('PLAYER TURN', '--resume'));
  const { events } = readJson(pathsIn('unfinished')[0]);
  const [restart] = events.filter(({ at }) => at >= before);
  expect(restart).toMatchObject({ type: 'ClockStarted', deadline: restart.at + 10_000 });

  await piped('10\n5\n\n\nA1\n');
  const skirmish = pathsIn('unfinished').find(
    (path) => readJson(path).events[0].preset === 'skirmish',
  );
  rewrite(skirmish, (file) => file.events.splice(-2));
  expect(await piped('', '--resume')).toMatch(/The enemy (missed|hit)[^]*Target/);
});

it('keeps each terminal’s line when two play at once, even of one match', async () => {
  const anne = await inBattle(LONG_SKIRMISH);
  await fire(anne, 'A1');
  const [ben, late] = [await started('1 shot'), await started('1 shot')];
  await ben.answerUntilTurn('\r');
  await late.answer('\r', 'Another terminal has just resumed or finished that match.');
  await fire(ben, 'B2');
  await fire(anne, 'C3');
  const lines = pathsIn('unfinished').map((path) => playersShots(readJson(path).events));
  expect(lines.map((shots) => shots.map(({ row }) => row)).sort()).toEqual([
    [0, 1],
    [0, 2],
  ]);
  await ben.answer('resign\r', 'Mission Failed');
  anne.type('q\r');
  await anne.exited;
  expect(anne.text).toContain('The match is saved.');
  expect(await piped('C3\n', '--resume')).toContain('C3 was already fired at');
});

it('asks a script the same questions whatever is saved, and resumes for it only if told to', async () => {
  expect(await piped('', '--resume')).toMatch(/no unfinished match to resume[^]*Mission Setup/);
  await piped('9\n5\n\n\nB7\n');
  expect(await piped('10\n5\n\n\nC3\n')).toMatch(/--resume[^]*rows A-J[^]*You (missed|hit) at C3/);
  expect(await piped('C3\n', '--resume')).toContain('C3 was already fired at');
  expect(pathsIn('unfinished')).toHaveLength(2);
});

it('sets damaged files aside whole, leaves a newer release’s alone, and says so', async () => {
  await piped('10\n5\n\n\nA1\n');
  const [good] = pathsIn('unfinished');
  const text = readFileSync(good, 'utf8');
  const changed = (change) => {
    const file = JSON.parse(text);
    change(
      file,
      file.events.find(({ type }) => type === 'ShotFired'),
    );
    return JSON.stringify(file);
  };
  const damaged = {
    empty: '',
    cut: text.slice(0, -40),
    foreign: '{"format":"other","version":1}',
    gap: changed(({ events }) => events.splice(3, 1)),
    seat: changed((_, shot) => (shot.target = 4)),
    lie: changed((_, shot) => (shot.result = shot.result === 'miss' ? 'hit' : 'miss')),
    moved: changed(({ events }) => events.find(({ layout }) => layout).layout.reverse()),
  };
  const pathOf = (name) => join(folder, 'unfinished', `${name}.json`);
  for (const [name, content] of Object.entries(damaged)) writeFileSync(pathOf(name), content);
  writeFileSync(
    pathOf('later'),
    changed((file) => (file.version = 2)),
  );
  mkdirSync(pathOf('folder'));

  const output = await piped('A1\n', '--resume');
  expect(output).toContain('A1 was already fired at');
  for (const [name, content] of Object.entries(damaged)) {
    expect(output).toContain(`is damaged, and was set aside as ${pathOf(name)}.damaged`);
    expect(readFileSync(`${pathOf(name)}.damaged`, 'utf8')).toBe(content);
  }
  expect(output).toContain(`needs a newer release of Battleship: ${pathOf('later')}`);
  expect(output).toContain('could not be read: EISDIR');
  expect(readJson(pathOf('later')).version).toBe(2);

  for (const name of ['later', 'folder']) rmSync(pathOf(name), { recursive: true });
  writeFileSync(pathOf('again'), '{');
  await started(/1 shot[^]*New mission[^]*A saved match is damaged/);
});

it('plays on while its folder cannot be written, says so, and saves once it can be', async () => {
  writeFileSync(join(folder, 'unfinished'), '');
  const game = await inBattle(LONG_SKIRMISH);
  await game.answer('A1\r', /1 shot fired[^]*could not be saved/);
  rmSync(join(folder, 'unfinished'));
  await fire(game, 'B2');
  expect(game.text).not.toContain('could not be saved');
  await kill(game);
  await started('2 shots');
});
