import { terminalOnlineText } from '@battleship/words';
import { resolve } from 'node:path';
import { printable } from '@battleship/contracts/plain';
import {
  FullScreen,
  LineByLine,
  play,
  type Display,
  type Look,
  type MatchSource,
  type Size,
} from '@battleship/terminal';
import { OfflineSource } from '@battleship/terminal/offline';
import { secureRandom } from '../../ground/secure-random';
import { MatchFolders } from './match-folders';
import { signInStoreIn } from './player-files';

export interface PlayFlags {
  readonly server?: string;
  readonly ascii?: boolean;
  readonly resume?: boolean;
  readonly dev?: boolean;
  readonly data: string;
}

const { stdin, stdout, env } = process;
const write = (text: string): void => void stdout.write(text);
/** A terminal that does not know its size says zero. */
const size = (): Size => ({ columns: stdout.columns || 80, rows: stdout.rows || 24 });

function lookOf({ ascii }: PlayFlags): Look {
  const locale = [env.LC_ALL, env.LC_CTYPE, env.LANG].find(Boolean);
  const isUnicode = locale ? /utf-?8/i.test(locale) : true;
  const hasColour = !env.NO_COLOR;
  if (ascii || !isUnicode) return { glyphs: 'ascii', hasColour };
  // These two consoles have no emoji, whatever room they leave for one.
  const isBare =
    env.TERM === 'linux' || (process.platform === 'win32' && !env.WT_SESSION && !env.TERM_PROGRAM);
  return { glyphs: isBare ? 'boxed' : 'emoji', hasColour };
}

function openDisplay(flags: PlayFlags): Display {
  if (!stdin.isTTY || !stdout.isTTY || env.TERM === 'dumb')
    return new LineByLine(write, !(stdin.isTTY && stdout.isTTY), () => stdin.resume());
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
  const source = new ServerSource(server, signInStoreIn(folder, server));
  if (!(await source.isReachable()))
    throw new Error(terminalOnlineText('noServer', { url: server }));
  return source;
}

export async function runTerminal(flags: PlayFlags): Promise<void> {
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
  stdout.write(farewell.map((text) => `${printable(text)}\n`).join(''), () => process.exit(0));
}
