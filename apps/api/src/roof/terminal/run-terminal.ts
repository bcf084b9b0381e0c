import { takeLanguageFrom, terminalOnlineText } from '@battleship/words';
import { resolve } from 'node:path';
import { printable } from '@battleship/contracts/plain';
import {
  FullScreen,
  inAscii,
  LineByLine,
  play,
  withPlainPunctuation,
  type Display,
  type Look,
  type MatchSource,
  type Size,
} from '@battleship/terminal';
import { OfflineSource } from '@battleship/terminal/offline';
import { secureRandom } from '../../ground/secure-random';
import { charsetOf, languageOf, type Surroundings } from './locale';
import { MatchFolders } from './match-folders';
import { signInStoreIn } from './player-files';

export interface PlayFlags {
  readonly server?: string;
  readonly language?: string;
  readonly ascii?: boolean;
  readonly resume?: boolean;
  readonly dev?: boolean;
  readonly data: string;
}

const { stdin, stdout, env } = process;
const surroundings: Surroundings = {
  env,
  isPiped: !(stdin.isTTY && stdout.isTTY),
  ...(process.platform === 'win32' && {
    windowsLocale: new Intl.DateTimeFormat().resolvedOptions().locale,
  }),
};
const charset = charsetOf(surroundings);
const takesKeys = !surroundings.isPiped && env.TERM !== 'dumb';
/** A terminal that does not know its size says zero. */
const size = (): Size => ({ columns: stdout.columns || 80, rows: stdout.rows || 24 });

function lookOf({ ascii }: PlayFlags): Look {
  const hasColour = !env.NO_COLOR;
  if (ascii || charset !== 'utf-8') return { glyphs: 'ascii', hasColour };
  // These two consoles have no emoji, whatever room they leave for one.
  const isBare =
    env.TERM === 'linux' || (process.platform === 'win32' && !env.WT_SESSION && !env.TERM_PROGRAM);
  return { glyphs: isBare ? 'boxed' : 'emoji', hasColour };
}

/** Only a terminal with emoji is trusted to have every kind of space and quotation mark. */
function legible(text: string, flags: PlayFlags): string {
  if (charset === 'other') return inAscii(text);
  return takesKeys && lookOf(flags).glyphs === 'emoji' ? text : withPlainPunctuation(text);
}

function openDisplay(flags: PlayFlags): Display {
  const write = (text: string): void => void stdout.write(legible(text, flags));
  if (!takesKeys) return new LineByLine(write, surroundings.isPiped, () => stdin.resume());
  stdin.setRawMode(true);
  const screen = new FullScreen(write, size(), lookOf(flags));
  stdout.on('resize', () => screen.resize(size()));
  return screen;
}

async function sourceFor({
  server,
  dev = false,
  resume = false,
  data,
}: PlayFlags): Promise<MatchSource> {
  const folder = resolve(data);
  if (server === undefined)
    return new OfflineSource(secureRandom, new MatchFolders(folder), {
      allowsCheats: dev,
      resumes: resume,
    });
  // Loaded here, so that offline play starts without Socket.IO.
  const { ServerSource } = await import('@battleship/terminal/online');
  const { findServer } = await import('./find-server');
  const url = await findServer(server);
  if (url === undefined) throw new Error(terminalOnlineText('noServer', { url: server }));
  return new ServerSource(url, signInStoreIn(folder, url));
}

export async function runTerminal(flags: PlayFlags): Promise<void> {
  const language = languageOf(surroundings, flags.language);
  takeLanguageFrom(() => language);
  const source = await sourceFor(flags);
  const display = openDisplay(flags);
  // Node itself takes the terminal out of raw mode as it exits.
  process.on('exit', () => display.close()).on('uncaughtExceptionMonitor', () => display.close());
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => display.abort());
  // Whoever was reading has gone, as `head` does.
  stdout.on('error', () => process.exit(0));
  stdin.setEncoding('utf8').on('data', (data: string) => {
    if (!display.takesKeys) stdin.pause();
    display.feed(data);
  });
  stdin.on('end', () => display.end()).on('error', () => display.end());

  const farewell = await play(display, source, secureRandom);
  const lastLines = farewell.map((text) => `${printable(text)}\n`).join('');
  stdout.write(legible(lastLines, flags), () => process.exit(0));
}
