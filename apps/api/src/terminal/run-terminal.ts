import { resolve } from 'node:path';
import { printable } from '@battleship/contracts/plain';
import {
  FullScreen,
  HomePort,
  LineByLine,
  play,
  type Deck,
  type Look,
  type Port,
  type Size,
} from '@battleship/terminal';
import { secureRandom } from '../server/secure-random';
import { keyringIn, saveMatchIn } from './player-files';

export interface PlayFlags {
  readonly server?: string;
  readonly ascii?: boolean;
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

function openDeck(flags: PlayFlags): Deck {
  if (!stdin.isTTY || !stdout.isTTY || env.TERM === 'dumb')
    return new LineByLine(write, !(stdin.isTTY && stdout.isTTY), () => stdin.resume());
  stdin.setRawMode(true);
  const screen = new FullScreen(write, size(), lookOf(flags));
  stdout.on('resize', () => screen.resize(size()));
  return screen;
}

async function portFor({ server, dev = false, data }: PlayFlags): Promise<Port> {
  const folder = resolve(data);
  if (server === undefined) return new HomePort(secureRandom, saveMatchIn(folder), dev);
  // Loaded here, so that offline play starts without Socket.IO.
  const { ServerPort } = await import('@battleship/terminal/online');
  const port = new ServerPort(server, keyringIn(folder, server));
  if (!(await port.isReachable())) throw new Error(`No Battleship server answers at ${server}.`);
  return port;
}

export async function runTerminal(flags: PlayFlags): Promise<void> {
  const port = await portFor(flags);
  const deck = openDeck(flags);
  // Node itself takes the terminal out of raw mode as it exits.
  process.on('exit', () => deck.close()).on('uncaughtExceptionMonitor', () => deck.close());
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => deck.abort());
  // Whoever was reading has gone, as `head` does.
  stdout.on('error', () => process.exit(0));
  stdin.setEncoding('utf8').on('data', (data: string) => {
    if (!deck.takesKeys) stdin.pause();
    deck.feed(data);
  });
  stdin.on('end', () => deck.end()).on('error', () => deck.end());

  const farewell = await play(deck, port, secureRandom);
  stdout.write(farewell.map((text) => `${printable(text)}\n`).join(''), () => process.exit(0));
}
