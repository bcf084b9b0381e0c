import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readMatchFile } from '@battleship/contracts';
import { replay } from '@battleship/engine';
import { Console, KEYS } from '@battleship/terminal/testing';
import { runCommand } from '../../../testing/command';
import { itOnUnix, ON_UNIX } from '../../../testing/systems';

const { up, down, left, right, backspace } = KEYS;
const SQUARES = [...'ABCDEFGH'].flatMap((letter) =>
  [...'12345678'].map((number) => letter + number),
);
let folder, consoles;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'battleship-'));
  consoles = [];
});
afterEach(() => {
  for (const open of consoles) open.close();
  rmSync(folder, { recursive: true, maxRetries: 5 });
});

async function atSetup(flags = [], options?) {
  const game = new Console(folder, flags, options);
  consoles.push(game);
  await game.sees('Enter begins');
  await game.answer('\r', 'Mission Setup');
  return game;
}

async function inBattle(flags = [], setup = '', options?) {
  const game = await atSetup(flags, options);
  await game.answerUntilTurn(`${setup}\r\r\r`);
  return game;
}

function savedMatches() {
  return readdirSync(join(folder, 'matches')).map((name) =>
    replay(readMatchFile(readFileSync(join(folder, 'matches', name))).value.events),
  );
}

async function piped(input, ...flags) {
  const run = runCommand(['play', '--data', folder, ...flags]);
  run.child.stdin.end(input);
  expect(await run.exited).toBe(0);
  return run.output;
}

it.each([
  ['emoji', [], {}, '│', '🌊 water   💦 miss   💥 hit   🚢 ship'],
  ['--ascii', ['--ascii'], {}, '|', '~ water   o miss   X hit   S ship'],
  // On Windows the console, and not the terminal, says how wide a character is.
  ...(ON_UNIX
    ? [
        [
          'a terminal that cannot align emoji',
          [],
          { widensEmoji: false },
          '│',
          '~ water   o miss   X hit   S ship',
        ],
      ]
    : []),
])(
  'wins and loses a match with %s, in frames that line up',
  async (_, flags, options, edge, legend) => {
    const game = await inBattle([...flags, '--dev'], `10${down}5`, options);
    await game.answer('/phit\r', /sank their Gunboat[^]*The enemy (missed|hit)/);
    await game.answer('/EHIT\r', /You missed[^]*sank your Gunboat/);
    expect(game.text).toContain(legend);
    expect(game.lines[1]).toMatch(/Enemy Fleet.*Your Fleet/);
    for (let row = 2; row <= 12; row++) expect(game.columnsOf(row, edge)).toEqual([2, 37, 42, 77]);
    expect(game.lines.slice(21)).toEqual([
      expect.stringMatching(/^[-─]{80}$/),
      ' Target (A-J then 1-10, e.g. B7; Q quits): ',
      game.lines[21],
    ]);
    await game.answer(
      '/win\r',
      /Mission Accomplished[^]*You: 6 shots, 83% accuracy[^]*you 1, the enemy 0/,
    );
    await game.answer(
      '\r\r/lose\r',
      /Mission Failed[^]*Enemy: 5 shots, 100% accuracy[^]*you 1, the enemy 1/,
    );
    expect(
      game.lines
        .slice(4, 14)
        .map((row) => row.split(edge)[1].slice(3))
        .join('')
        .match(/🚢|S/g),
    ).toHaveLength(5);
    await game.answer('n', /Grid Size +< 10/);
    // Windows's console draws the screen afresh, in codes of its own.
    if (ON_UNIX) expect(game.output.split('\x1b[2J')).toHaveLength(2);
    expect(
      savedMatches()
        .map(({ outcome }) => outcome.winner)
        .sort(),
    ).toEqual([0, 1]);
  },
);

it('plays a whole honest match that is typed ahead, and loses no key', async () => {
  const game = await inBattle([], `${down}1`);
  for (const [index, square] of SQUARES.entries()) {
    const [seen] = await game.answer(
      `${square}\r`,
      new RegExp(`You (missed|hit) at ${square}|Mission \\w+`),
    );
    if (seen.includes('hit') || seen.includes('Mission')) break;
    if (index === 0) expect(game.text).toMatch(/ENEMY TURN[^]*taking aim/);
  }
  const [, verdict] = await game.sees(/Mission (Accomplished|Failed)/);
  const [match] = savedMatches();
  const fired = match.captain(1).sector.impacts.map(({ square }) => match.chartOf(1).label(square));
  expect([match.outcome.winner, fired]).toEqual([
    verdict === 'Failed' ? 1 : 0,
    SQUARES.slice(0, fired.length),
  ]);
  game.type('\x03');
  await game.exited;
  expect(game.lines.join('')).toContain(join(folder, 'matches'));
});

it('sets a mission up by arrows and digits, and refuses a value out of range with its range', async () => {
  const game = await atSetup();
  await game.answer(left.repeat(4), /< 5 [^]*Grid Size must be from 5 to 10\./);
  await game.answer(right.repeat(4), /Grid Size +< 9 /);
  await game.answer('11\r', /Grid Size +< 9 [^]*Grid Size must be from 5 to 10/);
  await game.answer(
    `19${backspace}0${down}6${down}`,
    /< 10 [^]*Number of Ships must be from 1 to 5/,
  );
  await game.answer(`${backspace}2${up}${up}${right}`, /Ships +< 2 [^]*> Enemy +< Captain/);
  await game.answer(
    '\r',
    /Mission Briefing[^]*rows A-J, columns 1-10[^]*2 x Gunboat[^]*Captain[^]*B7[^]*🌊[^]*Sink every[^]*Q quits/,
  );
});

it('moves, rotates and shuffles ships, and accepts no fleet that overlaps', async () => {
  const game = await atSetup();
  await game.answer(`${down}${down}${right}\r\r`, 'Aircraft Carrier (5)  ');
  const corner = `${up.repeat(9)}${left.repeat(9)}`;
  await game.answer(`1${corner}`, /Carrier \(5\) +A1 /);
  const wasAcross = game.text.includes('A1 across');
  await game.answer('r', wasAcross ? 'A1 down' : 'A1 across');
  await game.answer(
    `\t${corner}\r`,
    /Battleship \(4\) +A1 [^]*The Battleship would overlap the Aircraft Carrier/,
  );
  await game.answerUntilTurn('s\r');
});

it('gives each wrong entry its own message, at no cost, and knows no cheat without --dev', async () => {
  const game = await inBattle([], `10${down}5`);
  await game.answer('Ｂ７\r', /at B7[^]*The enemy (missed|hit)/);
  for (const [entry, message] of [
    ['', 'Type a square, such as B7.'],
    ['A', 'The number is missing'],
    ['7', 'The letter is missing'],
    ['/WIN', 'A square is one letter and one number'],
    ['Q12', 'Rows run from A to J.'],
    ['A11', 'Columns run from 1 to 10.'],
    ['7b', 'B7 was already fired at: it was a'],
  ])
    await game.answer(`${entry}\r`, message);
  expect(game.text).toMatch(/PLAYER TURN[^]*You: \d ships left, 1 shot fired/);
});

it('plays Junior on its 5 x 5, and gives an example that lies on it', async () => {
  const game = await inBattle(['--dev'], `${down}${down}8`);
  expect(game.text).toMatch(/Junior against Officer[^]*A-E then 1-5, e\.g\. B5/);
  await game.answer('F1\r', 'Rows run from A to E.');
  await game.answer('/win\r', /Mission Accomplished[^]*You: 7 shots, 100% accuracy/);
});

it('collects a salvo square by square', async () => {
  const game = await inBattle([], `${down}${down}5`);
  await game.answer('a1\ra2\ra1\r', /now taken out[^]*Shot 2 of 5/);
  await game.answer('a3\ra4\ra5\ra6\r', '5 shots fired');
});

it('fits the grand sector in 80 x 24, says what it needs in less, and redraws on a resize', async () => {
  const game = await inBattle(['--dev'], `${down}${down}3`);
  expect(game.lines[17]).toMatch(/^ +│ O /);
  game.resize(60, 20);
  await game.sees('This screen needs 80 x 24');
  game.resize(120, 40);
  await game.sees('Grand against Officer');
  game.resize(80, 24);
  await game.answer('/win\r', 'Mission Accomplished');
});

it('has every screen of a classic match in 54 x 24, with nothing cut off', async () => {
  const game = await atSetup(['--dev']);
  game.resize(54, 24);
  await game.answer(
    `${down}${down}${right}`,
    /Enemy +< Officer +> +2 of 4[^]*Patrol Boat \(2\)[^]*Q quits/,
  );
  await game.answer('\r', /Mission Briefing[^]*🚢 ship[^]*the match\.[^]*Q quits/);
  await game.answer('\r', /Aircraft Carrier \(5\)[^]*R rotates it/);
  await game.answer('\r/win', /Enemy Fleet.*Your Fleet[^]*PLAYER TURN[^]*Q quits\): \/win/);
  for (let row = 1; row <= 12; row++) expect(game.columnsOf(row, '│')).toEqual([0, 25, 27, 52]);
  await game.answer('\r', /Mission Accomplished[^]*You: 17 shots, 100% accuracy[^]*Q quits/);
});

itOnUnix.each([
  ['Q', (game) => game.type('q\r')],
  ['Ctrl-C', (game) => game.type('\x03')],
  ['SIGTERM', (game) => game.close('SIGTERM')],
])('leaves the terminal as it was on %s, and honours NO_COLOR', async (_, leave) => {
  const game = await inBattle([], '', { env: { NO_COLOR: '1' } });
  leave(game);
  expect([await game.exited, game.text.trim(), game.screen.modes.wraparoundMode]).toEqual([
    0,
    '$ battleship play\nThe match is saved. Start again to resume it.',
    true,
  ]);
  expect(game.output).toContain('\x1b[?25h\x1b[?1049l');
  expect(game.output).not.toMatch(/\[[\d;]*m/);
});

itOnUnix('leaves the terminal as it was on an error, which can then be read', async () => {
  writeFileSync(
    join(folder, 'fault.js'),
    "process.on('SIGUSR2', () => { throw new Error('Holed'); });",
  );
  const game = await atSetup([], {
    env: { NODE_OPTIONS: `--require ${JSON.stringify(join(folder, 'fault.js'))}` },
  });
  game.close('SIGUSR2');
  expect([await game.exited, game.screen.buffer.active.type]).toEqual([1, 'normal']);
  expect(game.text).toContain('Error: Holed');
});

it('plays piped lines in plain text, however they end, to the end of input', async () => {
  const output = await piped('\ufeff12\r\n9\r\n2\r\nrecruit\r\n1 zz\r\n\r\n b 7 \r\n/win', '--dev');
  expect(output).toMatch(
    /must be from 5 to 10[^]*rows A-I[^]*You (missed|hit) at B7[^]*Mission Accomplished[^]*Saved/,
  );
  expect(output).toMatch(/^[\n -~]+$/);
  expect(await piped('')).toContain('Mission Setup');
  expect(await piped('\n\n\n\nA1')).toMatch(/You (missed|hit) at A1/);
});

it('plays on if a match cannot be saved, and says so', async () => {
  writeFileSync(join(folder, 'matches'), '');
  expect(await piped('\n\n\n\nresign\n\n')).toMatch(
    /Mission Failed[^]*could not be saved[^]*Placement/,
  );
});

it('loads none of the server’s libraries', async () => {
  writeFileSync(
    join(folder, 'list.js'),
    "process.on('exit', () => console.error(Object.keys(require.cache).join()));",
  );
  const run = runCommand(['play', '--data', folder], {
    NODE_OPTIONS: `--require ${JSON.stringify(join(folder, 'list.js'))}`,
  });
  run.child.stdin.end();
  await run.exited;
  expect(run.output).toContain('commander');
  expect(run.output).not.toMatch(/nestjs|typeorm|socket\.io|zod/);
});

it('plays with weapons, previewing each as it is typed, and resumes with sonar’s findings', async () => {
  const game = await atSetup(['--ascii']);
  await game.answer(`${down}${down}9\r\r`, /Special Weapons[^]*torpedo B1 +2 uses: Submarine/);
  await game.answerUntilTurn('\r\r');
  await game.answer('strafe b2', 'Strikes three in a line');
  await game.answer('\r', 'Say which way the strafe runs');
  await game.answer('air b2', /A {2}# {2}~ {2}# .*\n.* B {2}~ {2}# {2}~ .*\n.* C {2}# {2}~ {2}# /);
  await game.answer('\x15so i9\r', /Your sonar at I9 found (a|no) ship/);
  await game.sees(/ I( {2}~){7}( {2}[.?]){3} /);
  game.resize(54, 24);
  await game.sees(/You: +air .* son [2-]/);
  game.type('q\r');
  await game.exited;

  const output = await piped('air b2\nresign\n', '--resume');
  expect(output).toMatch(/ I( {2}~){7}( {2}[.?]){3} /);
  expect(output).toMatch(/Your airstrike at B2 hit|airstrikes went down/);
  expect(savedMatches()[0].captain(0).usesBy).toContain(4);
});
