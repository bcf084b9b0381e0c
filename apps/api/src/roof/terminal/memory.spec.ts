import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Console } from '@battleship/terminal/testing';
import { runCommand } from '../../../testing/command';

const SETUP = '10\n2\nadmiral\n';
/** Two gunboats at C3 and F7. The first is moved aside, in case it was dealt where the second goes. */
const FLEET = '1 A1\n1 B1\n2 F7\n1 C3\n\n';
let folder, game;

beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'battleship-'))));
afterEach(() => {
  game?.close();
  rmSync(folder, { recursive: true, maxRetries: 5 });
});

async function piped(input, ...flags) {
  const run = runCommand(['play', '--data', folder, ...flags]);
  run.child.stdin.end(input);
  expect(await run.exited).toBe(0);
  return run.output;
}

it('remembers the matches that it exported, in a resumed one too, and leaves their files alone', async () => {
  const output = await piped(`${SETUP}${`${FLEET}resign\n\n`.repeat(2)}${FLEET}`);
  expect(output).toMatch(/Enemy +Admiral\. It remembers your last finished matches/);
  const path = (name) => join(folder, 'matches', name);
  const [own] = readdirSync(path(''));
  copyFileSync(path(own), path('from-a-friend.json'));
  writeFileSync(path('2099-01-01-000000-0123abcd.json'), '{"format":');
  const contents = () => readdirSync(path('')).map((name) => readFileSync(path(name), 'utf8'));
  const before = contents();

  game = new Console(folder, ['--resume']);
  await game.sees('Enter begins');
  await game.answerUntilTurn('\r');
  await game.answer('A1\r', /sank your Gunboat[^]*Target/);
  await game.answer(
    'resign\r',
    /Your Fleet[^]*The Admiral remembered: you hid like this in 2 earlier matches\. It never sees\s+a hidden ship\./,
  );
  expect(contents()).toEqual(expect.arrayContaining(before));

  const rigged = await piped(`${SETUP}${FLEET}/lose\n`, '--dev');
  expect(rigged).toContain('Mission Failed');
  expect(rigged).not.toContain('remembered');
});
