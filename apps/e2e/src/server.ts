import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const COMMAND = join(__dirname, '../../../dist/apps/api/main.js');

/** The built `battleship serve`, in a process and a data folder of its own. */
export class Server {
  port = 0;
  private readonly folder = mkdtempSync(join(tmpdir(), 'battleship-'));
  private child;
  private exited;

  async start() {
    const flags = ['--host=127.0.0.1', `--port=${this.port}`, `--data=${this.folder}`];
    this.child = spawn(process.execPath, [COMMAND, 'serve', ...flags], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.exited = once(this.child, 'exit');
    const [greeting] = await Promise.race([once(this.child.stdout, 'data'), this.exited]);
    const port = /http:\S+:(\d+)/.exec(String(greeting))?.[1];
    if (!port) throw new Error('The server did not start.');
    this.port = Number(port);
  }

  /** As a crash would: with no chance to tidy up. */
  async kill() {
    this.child.kill('SIGKILL');
    await this.exited;
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
