import { join } from 'node:path';
import { Unicode11Addon } from '@xterm/addon-unicode11';
import { Terminal } from '@xterm/headless';
import { spawn } from 'node-pty';

const COMMAND = join(__dirname, '../../../dist/apps/api/main.js');

const ON_WINDOWS = process.platform === 'win32';
/** Node cannot start without the first, and the second says that the console has emoji. */
const WINDOWS_TERMINAL = { SystemRoot: process.env.SystemRoot, WT_SESSION: 'test' };

const CURSOR_MODE = 25;

export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  backspace: '\x7f',
};

/** The built `battleship play` in a pseudo-terminal, read through a terminal emulator. */
export class Console {
  readonly screen = new Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  /** Everything that the program has written. */
  output = '';
  readonly exited;
  private readonly child;
  private showsCursor = true;

  /** Without `widensEmoji` it is an old terminal, which gives each of them one column. */
  constructor(data, flags = [], { widensEmoji = true, env = {} } = {}) {
    if (widensEmoji) {
      this.screen.loadAddon(new Unicode11Addon());
      this.screen.unicode.activeVersion = '11';
    }
    for (const final of ['h', 'l'])
      this.screen.parser.registerCsiHandler({ prefix: '?', final }, ([mode]) => {
        if (mode === CURSOR_MODE) this.showsCursor = final === 'h';
        return false;
      });
    this.screen.write('$ battleship play\r\n');
    this.child = spawn(process.execPath, [COMMAND, 'play', '--data', data, ...flags], {
      cols: 80,
      rows: 24,
      env: { ...(ON_WINDOWS && WINDOWS_TERMINAL), TERM: 'xterm-256color', LANG: 'C.UTF-8', ...env },
    });
    this.child.onData((text) => {
      this.output += text;
      this.screen.write(text);
    });
    this.screen.onData((answer) => this.child.write(answer));
    this.exited = new Promise((resolve) =>
      this.child.onExit(({ exitCode }) => this.screen.write('', () => resolve(exitCode))),
    );
  }

  get lines() {
    const { active } = this.screen.buffer;
    return Array.from({ length: this.screen.rows }, (_, row) =>
      active.getLine(active.baseY + row).translateToString(true),
    );
  }

  get text() {
    return this.lines.join('\n');
  }

  /** The columns of a row in which one of these characters stands. */
  columnsOf(row, characters) {
    const line = this.screen.buffer.active.getLine(row);
    return Array.from({ length: this.screen.cols }, (_, column) => column).filter((column) =>
      [...characters].includes(line.getCell(column).getChars()),
    );
  }

  type(keys) {
    this.child.write(keys);
  }

  /** Waits for something to be on the screen, and gives what matched. */
  async sees(wanted, isReady = () => true) {
    for (const deadline = Date.now() + 20_000; Date.now() < deadline;) {
      const found =
        typeof wanted === 'string' ? this.text.includes(wanted) : wanted.exec(this.text);
      if (found && isReady()) return found;
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    throw new Error(`Never saw ${wanted} on:\n${this.text}`);
  }

  async answer(keys, wanted) {
    this.type(keys);
    return this.sees(wanted);
  }

  /** A pseudo-terminal may hand a screen over in pieces. The prompt's cursor is the last of them. */
  async answerUntilTurn(keys) {
    this.type(keys);
    await this.sees('PLAYER TURN', () => this.showsCursor);
  }

  /** Where the placement screen says that the ships start. */
  get shipStarts() {
    return [...this.text.matchAll(/\(\d\) +([A-O]\d+)/g)].map(([, label]) => label);
  }

  resize(columns, rows) {
    this.screen.resize(columns, rows);
    this.child.resize(columns, rows);
  }

  close(signal = 'SIGKILL') {
    // Windows has no signals, and node-pty throws if it is given one.
    this.child.kill(ON_WINDOWS ? undefined : signal);
  }
}
