import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseSquare, PRESETS, seededRandom } from '@battleship/engine';
import { latestVolleys, volleyInBrief } from '@battleship/match-client';
import { FullScreen, NARROW, play, WIDTH } from '@battleship/terminal';
import { OfflineSource } from '@battleship/terminal/offline';
import { Console, KEYS } from '@battleship/terminal/testing';
import {
  inLanguage,
  messageOf,
  takeLanguageFrom,
  terminalText as t,
  terminalWeaponText,
  termText,
} from '@battleship/words';
import { languageCodes, readLanguage } from '@battleship/words/files';
import { Terminal } from '@xterm/headless';
import { expectOneLine, runCommand } from '../../../testing/command';
import { until } from '../../../testing/test-server';
import { MatchFolders } from './match-folders';

const { up, down } = KEYS;
let folder, toClose;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'battleship-'));
  toClose = [];
});
afterEach(() => {
  for (const open of toClose) open.close();
  rmSync(folder, { recursive: true, maxRetries: 5 });
});

it('plays in the locale’s Russian, on a Russian keyboard', async () => {
  const ru = (key) => inLanguage(readLanguage('ru'), () => t(key));
  const game = new Console(folder, [], { env: { LANG: 'ru_RU.UTF-8' } });
  toClose.push(game);
  await game.sees(ru('welcome.keys'));
  await game.answer(`\r${down}${down}2\r\r`, ru('key.rotateShip'));
  const ways = [ru('typed.across'), ru('typed.down')];
  const lying = (words) => new RegExp(`> 1 .*\\(5\\) +[А-К]\\d+ (${words.join('|')})`);
  const [, way] = await game.answer('1', lying(ways));
  await game.answer('к', lying(ways.filter((other) => other !== way)));
  await game.answer('ы\r', /А-К/);
  expect(game.text.match(/(?<=^ +│ )\p{L}(?= )/gmu).join('')).toBe('АБВГДЕЖЗИК');
  await game.answer('А1\r', /│ А (💦|💥)/);
  game.type('й\r');
  expect(await game.exited).toBe(0);
});

it('writes only ASCII, and so English, where the locale is not UTF-8', async () => {
  const run = runCommand(['play', '--data', join(folder, 'Zoë')], { LANG: 'ru_RU.KOI8-R' });
  run.child.stdin.end('\n\n\n\nresign\n');
  await run.exited;
  expect(run.output).toContain('Mission Failed');
  expect(run.output).toMatch(/^[\n -~]+$/);
});

it('refuses a language that it lacks, and names those that it has', () =>
  expectOneLine(runCommand(['play', '--language', 'xx']), /--language.*'xx'.*one of en, de, /));

/** The game in this process, which is far quicker than starting the command for each language. */
function openGame(widths) {
  const screen = new Terminal({ cols: WIDTH, rows: 24, allowProposedApi: true });
  const look = { glyphs: 'boxed', hasColour: false } as const;
  const display = new FullScreen((text) => screen.write(text), { columns: WIDTH, rows: 24 }, look);
  // Under Jest the error for a missing folder is no `Error`, and would be reported.
  mkdirSync(join(folder, 'unfinished'));
  const options = { allowsCheats: true, resumes: false };
  const source = new OfflineSource(seededRandom(1), new MatchFolders(folder), options);
  const ended = play(display, source, seededRandom(2));

  async function rows() {
    await new Promise<void>((resolve) => screen.write('', resolve));
    const { active } = screen.buffer;
    return Array.from({ length: 24 }, (_, row) => active.getLine(row).translateToString(true));
  }
  return {
    log: () => source['connection'].state.log,
    /** At each width, every text must be there whole, wherever its lines break. */
    async answer(keys, ...texts) {
      display.feed(keys);
      for (const columns of widths) {
        screen.resize(columns, 24);
        display.resize({ columns, rows: 24 });
        const missing = async () => {
          const shown = (await rows()).join('\n');
          const flat = shown.replace(/[\s│]+/g, ' ');
          const lacking = texts.filter((text) => !flat.includes(text.replace(/\s+/g, ' ').trim()));
          return lacking.length > 0 ? `No “${lacking.join('”, “')}” on:\n${shown}` : '';
        };
        await until(async () => (await missing()) === '').catch(async () =>
          expect(await missing()).toBe(''),
        );
      }
    },
    async quit() {
      display.abort();
      await ended;
    },
  };
}

describe.each(languageCodes())('in %s', (code) => {
  beforeAll(() => {
    const language = readLanguage(code);
    takeLanguageFrom(() => language);
  });
  // Other specs share this process's modules.
  afterAll(() => takeLanguageFrom(() => readLanguage('en')));

  // The largest board and the smallest, the longest fleet, the longest prompt, and weapons.
  it.each([
    ['grand', 3],
    ['junior', 8],
    ['russian', 6],
    ['salvo', 5],
    ['advanced', 9],
  ])('every screen of the %s preset fits, with nothing cut off', async (preset, digit) => {
    const { fleet, size, turn } = PRESETS[preset].rules;
    const game = openGame(size > 10 ? [WIDTH] : [WIDTH, NARROW]);
    const all = (...keys) => keys.map((key) => t(key));
    try {
      await game.answer('', ...all('welcome.subtitle', 'welcome.keys'));
      await game.answer(
        `\r${up}4${up}${digit}`,
        termText(`preset.${preset}`),
        ...all('field.size', 'field.ships', 'setup.setByRules', 'key.move', 'key.quit'),
      );
      await game.answer(
        '\r',
        ...all('rules.admiral', `turn.${turn}`, 'legend.ship', 'rules.objectiveIs', 'key.quit'),
      );
      if (preset === 'advanced')
        await game.answer('\r', terminalWeaponText('intro'), terminalWeaponText('does.sonar'));
      await game.answer(
        '\r',
        ...fleet.map(({ name, length }) => t('ships', { count: 1, ship: name, length })),
        ...all('ownFleet', 'key.accept', 'key.shuffle', 'key.quit', 'key.rotateShip'),
      );
      await game.answer('\r', ...all('ownFleet', 'enemyFleet', 'battle.ownTurn', 'legend.hit'));
      const refusal = messageOf(parseSquare('?', game.log().match.chartOf(1)));
      await game.answer('/phit\r/ehit\r?\r', refusal, t('battle.ownTurn'));
      await game.answer('1\x15', ...latestVolleys(game.log(), 0).map(volleyInBrief));
      if (preset === 'advanced')
        await game.answer('torpedo', terminalWeaponText('does.torpedo'), t('battle.ownTurn'));
      await game.answer(
        `\x15${t('typed.resign')}\r`,
        ...all('result.lost', 'enemyFleet', 'key.playAgain', 'key.newSettings', 'key.quit'),
      );
    } finally {
      await game.quit();
    }
  });
});
