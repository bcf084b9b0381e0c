import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

export const BUILT_APPS = join(__dirname, '../../../dist/apps');
const COMMAND = join(BUILT_APPS, 'api/main.js');

async function freePort() {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  const { port } = holder.address();
  await once(holder.close(), 'close');
  return port;
}

/** The built `battleship serve`, in a process and a data folder of its own. */
export class Server {
  port = 0;
  /** Where its first admin is made, while it has none. */
  setupPath;
  readonly folder = mkdtempSync(join(tmpdir(), 'battleship-'));
  private child;
  private exited;

  constructor(
    private readonly flags: string[] = [],
    /** Such as `/games/sea`. With one, its public address is that path on localhost. */
    readonly basePath = '',
  ) {}

  get url() {
    return `http://127.0.0.1:${this.port}${this.basePath}`;
  }

  /** Another `command` is another release, which takes over the port and the data. */
  async start(command = COMMAND) {
    if (this.basePath) this.port ||= await freePort();
    const flags = ['--host=127.0.0.1', `--port=${this.port}`, `--data=${this.folder}`];
    // A backup's process would outlive a kill for a moment, and write in a folder that is being removed.
    flags.push('--no-backups');
    if (this.basePath) flags.push(`--public-url=http://localhost:${this.port}${this.basePath}/`);
    this.child = spawn(
      process.execPath,
      [command, 'serve', '--log-level=warn', ...flags, ...this.flags],
      {
        stdio: ['ignore', 'pipe', 'inherit'],
      },
    );
    this.exited = once(this.child, 'exit');
    const [greeting] = await Promise.race([once(this.child.stdout, 'data'), this.exited]);
    const port = /http:\S+:(\d+)/.exec(String(greeting))?.[1];
    if (!port) throw new Error('The server did not start.');
    this.port = Number(port);
    this.setupPath = /\/admin\/setup#\S+/.exec(String(greeting))?.[0];
  }

  async grantAdmin(name) {
    await promisify(execFile)(process.execPath, [
      COMMAND,
      'admin',
      'grant',
      name,
      `--data=${this.folder}`,
    ]);
  }

  /** As a crash would: with no chance to tidy up. */
  async kill() {
    this.child.kill('SIGKILL');
    await this.exited;
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true, maxRetries: 5 });
  }
}
