import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromCode, levelOf } from '@battleship/solitaire';
import { expectOneLine, runCommand } from '../../../testing/command';

const folder = mkdtempSync(join(tmpdir(), 'battleship-'));
afterAll(() => rmSync(folder, { recursive: true }));

const SMALL = {
  rows: [2, 0, 1],
  cols: [1, 1, 1],
  fleet: [1, 2],
  hints: [{ row: 0, col: 0, is: 'left' }],
};
const many = (count, value) => Array(count).fill(value);
const LOOSE = { rows: many(15, 1), cols: many(15, 1), fleet: many(15, 1) };
/** Its solutions are so sparse that counting them takes minutes at least. */
const SLOW = { rows: many(15, 3), cols: many(15, 3), fleet: many(15, 3) };

function saved(contents) {
  const file = join(folder, 'puzzle.json');
  writeFileSync(file, contents);
  return file;
}

async function puzzle(args, input = '') {
  const run = runCommand(['puzzle', ...args]);
  const printed = { out: '', err: '' };
  run.child.stdout.on('data', (text) => (printed.out += text));
  run.child.stderr.on('data', (text) => (printed.err += text));
  run.child.stdin.end(input);
  return { status: await run.exited, ...printed };
}

const solved = (given, ...flags) => puzzle(['solve', '-', ...flags], JSON.stringify(given));

it('makes a puzzle that its told seed makes again, that its link holds, and that has one solution', async () => {
  const first = await puzzle(['new', '--size', '6', '--level', 'Hard', '--json']);
  const made = JSON.parse(first.out);
  const [, seed] = /^Seed: (\w+)\n$/.exec(first.err);
  expect(Object.keys(made)).toEqual(['rows', 'cols', 'fleet', 'hints']);
  expect([made.rows.length, levelOf(made)]).toEqual([6, 'hard']);

  const drawn = await puzzle(['new', '--size=6', '--level=hard', `--seed=${seed}`]);
  expect(fromCode(/solitaire\/p\/(.+)/.exec(drawn.out)[1])).toEqual({ ok: true, value: made });
  expect(drawn.out.match(/^( [.~o#<>^v]){6} \| \d$/gm)).toHaveLength(6);
  expect(JSON.parse((await solved(made, '--json')).out).solutions).toBe(1);
});

it('solves a file saved as UTF-16', async () => {
  const file = saved(Buffer.from(`\ufeff${JSON.stringify(SMALL)}\r\n`, 'utf16le'));
  expect(JSON.parse((await puzzle(['solve', file, '--json'])).out)).toEqual({
    solutions: 1,
    solution: [
      { row: 0, col: 0, direction: 'across', length: 2 },
      { row: 2, col: 2, direction: 'across', length: 1 },
    ],
  });
});

it('draws the solution', async () => {
  const { out } = await solved(SMALL);
  expect(out.split('\n').slice(0, 7)).toEqual([
    ' < > ~ | 2',
    ' ~ ~ ~ | 0',
    ' ~ ~ o | 1',
    ' ------+',
    ' 1 1 1',
    '',
    'Ships: 2, 1',
  ]);
  expect(out).toMatch(/It has 1 solution\.\n$/);
});

it('gives an impossible puzzle 0 solutions, which is no error', async () => {
  expect(await solved({ ...SMALL, rows: [2, 0, 2] })).toEqual({
    status: 0,
    out: expect.stringMatching(/0 solutions\. The rows add up to 4, the columns to 3/),
    err: '',
  });
});

it('says at 100,000 that there may be more', async () => {
  const { status, out } = await solved(LOOSE, '--json');
  expect([status, JSON.parse(out)]).toMatchObject([0, { solutions: 100_000, mayBeMore: true }]);
});

it('stops a long search, and gives no count', async () => {
  const { status, out, err } = await solved(SLOW, '--json', '--time-limit', '0.1');
  expect([status, JSON.parse(out)]).toMatchObject([2, { solutions: null, stopped: true }]);
  expect(err).toMatch(/stopped after 0.1 s/);
});

it.each([
  ['a stray comma', '{\n"rows": [1],\n}', /puzzle\.json: The file is not JSON.*position 15/],
  [
    'a hint off the grid',
    JSON.stringify({ ...SMALL, hints: [{ row: 3, col: 0, is: 'top' }] }),
    /puzzle\.json: hints\[0\]\.row is 3, .* 0 to 2/,
  ],
  ['a large file', ' '.repeat(2 ** 20 + 1), /over 1 MB/],
])('refuses %s in one line', (_, contents, cause) =>
  expectOneLine(runCommand(['puzzle', 'solve', saved(contents)]), cause),
);

it('refuses a size that it cannot make', () =>
  expectOneLine(runCommand(['puzzle', 'new', '--size', '16']), /--size.*6 to 15/));
