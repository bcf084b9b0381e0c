import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expectOneLine, runCommand } from '../../../testing/command';

const folder = mkdtempSync(join(tmpdir(), 'battleship-'));
afterAll(() => rmSync(folder, { recursive: true }));

const stacked = (rows) => rows.map((row) => ({ row, col: 0, direction: 'across' }));
const LAYOUTS = JSON.stringify([stacked([0, 1, 2, 3, 4]), stacked([0, 2, 4, 6, 8])], null, 2);

function saved(contents) {
  writeFileSync(join(folder, 'layouts.json'), contents);
  return ['--layouts', join(folder, 'layouts.json')];
}

const arena = (...flags) => runCommand(['arena', '--level', 'captain', ...flags]);

async function figures(...flags) {
  const run = arena('--json', ...flags);
  expect(await run.exited).toBe(0);
  const { msPerMove, ...rest } = JSON.parse(run.output);
  expect(msPerMove).toEqual({ p50: expect.any(Number), p99: expect.any(Number) });
  return rest;
}

it('gives the same figures for the same seed, and others for another', async () => {
  const first = await figures('--games', '45');
  expect(first).toMatchObject({ games: 45, mean: expect.closeTo(45, -1) });
  expect(await figures('--games', '45', '--seed', '1')).toEqual(first);
  expect(await figures('--games', '45', '--seed', '2')).not.toEqual(first);
});

it('draws a histogram that holds every game', async () => {
  const run = arena('--games', '30', '--preset', 'Party', '--family', 'rim');
  await run.exited;
  const rows = [...run.output.matchAll(/^ *\d+-\d+ +#* ?(\d+)$/gm)];
  expect(rows.reduce((sum, row) => sum + Number(row[1]), 0)).toBe(30);
  expect(run.output).toMatch(/mean [\d.]+ ± [\d.]+/);
});

it('plays duels with weapons, the same for the same seed, against a rival with or without them', async () => {
  const flags = ['--preset', 'advanced', '--against', 'Officer', '--games', '22'];
  const [armed, unarmed] = [await figures(...flags), arena(...flags, '--unarmed-rival')];
  expect(armed.games).toBe(22);
  expect(Math.min(...armed.uses)).toBeGreaterThan(3);
  expect(await figures(...flags)).toEqual(armed);
  expect(await unarmed.exited).toBe(0);
  expect(unarmed.output).toMatch(/^captain against unarmed officer on advanced, seed 1$/m);
  expect(unarmed.output).toMatch(/^Wins +2\d, or [\d.]+%/m);
  expect(unarmed.output).toMatch(/^Weapon uses +mean [1-9][\d.]+ against 0.00$/m);
});

it('measures the admiral with and without its memory of a player', async () => {
  const flags = ['--level', 'admiral', '--player', 'Same', '--match', '3', '--games', '2'];
  const run = arena(...flags);
  expect(await run.exited).toBe(0);
  expect(run.output).toMatch(/^admiral firing at player same in match 3 on tabletop, seed 1$/m);
  expect(run.output).toMatch(/^With memory +mean 1[789]\./m);
  expect(run.output).toMatch(/^Difference +mean -\d\d\./m);
  expect(run.output).toMatch(/^Memory helped +in 100.0% of the results$/m);
});

it('plays each layout of a file once, however the file was saved', async () => {
  const plain = await figures(...saved(LAYOUTS));
  expect(plain.games).toBe(2);
  const windows = `\ufeff${LAYOUTS.replaceAll('\n', '\r\n')}`;
  expect(await figures(...saved(windows))).toEqual(plain);
  expect(await figures(...saved(Buffer.from(windows, 'utf16le')))).toEqual(plain);
});

it.each([
  [LAYOUTS.slice(0, 99), /not JSON, or is cut short/],
  ['[]', /one or more layouts/],
  [JSON.stringify([stacked([0, 1, 2, 3, 4]), stacked([0, 1, 2, 3, 3])]), /layout 2: .*overlap/],
  [JSON.stringify([stacked([0])]), /layout 1: Place each ship once/],
])('refuses a bad file in one line (%#)', (contents, cause) =>
  expectOneLine(arena(...saved(contents)), cause),
);

it.each([
  [['--level', 'pirate'], /recruit, officer, captain, admiral/],
  [['--rules', '{"size":16}'], /size must be a whole number from 5 to 15/],
  [['--unarmed-rival'], /add --against/],
  [['--against', 'captain', '--family', 'rim'], /cannot be used with/],
  [['--player', 'corner'], /Only the admiral remembers/],
  [['--match', '3'], /add --player or --opener/],
  [['--games', '0'], /from 1 to 200000/],
  [['--layouts', join(folder, 'none.json')], /Cannot read/],
  [['--preset', 'russian', '--family', 'touching'], /can hardly be laid out as the touching/],
])('refuses bad flags in one line (%#)', (flags, cause) => expectOneLine(arena(...flags), cause));
