import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** From `dist/tools`, where this runs. */
export const BATTLESHIP = join(__dirname, '../apps/api/main.js');

export async function battleship(...args: string[]): Promise<string> {
  return (await promisify(execFile)(process.execPath, [BATTLESHIP, ...args])).stdout;
}

/** The production build's server, on loopback and with no rate limits. */
export class ServerProcess {
  private constructor(
    readonly url: string,
    readonly child: ChildProcess,
    private readonly exited: Promise<unknown>,
  ) {}

  static async start(folder: string, port = 0): Promise<ServerProcess> {
    const flags = ['--host=127.0.0.1', `--port=${port}`, `--data=${folder}`, '--no-rate-limits'];
    const child = spawn(process.execPath, [BATTLESHIP, 'serve', ...flags], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const kill = (): void => void child.kill('SIGKILL');
    process.once('exit', kill);
    const exited = once(child, 'exit').finally(() => process.off('exit', kill));
    const url = /http:\S+/.exec(
      String(await Promise.race([once(child.stdout, 'data'), exited])),
    )?.[0];
    if (!url) throw new Error('The server did not start.');
    return new ServerProcess(url, child, exited);
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.child.kill(signal);
    await this.exited;
  }
}
