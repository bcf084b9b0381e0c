import { execFile, fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** From `dist/tools`, where this runs. */
export const BATTLESHIP = join(__dirname, '../apps/api/main.js');

export async function battleship(...args: string[]): Promise<string> {
  return (await promisify(execFile)(process.execPath, [BATTLESHIP, ...args])).stdout;
}

/** The flag that names a data folder, or a PostgreSQL database. */
export function dataFlag(where: string): string {
  return where.startsWith('postgres://') ? `--database-url=${where}` : `--data=${where}`;
}

/** A server in a process of its own, which prints its address when it is ready. */
export class ServerProcess {
  private constructor(
    readonly url: string,
    readonly greeting: string,
    readonly child: ChildProcess,
    private readonly exited: Promise<unknown>,
  ) {}

  /** The production build's, on loopback and with no rate limits. A backup would upset a measurement. */
  static start(
    where: string,
    nodeFlags: string[] = [],
    { backups = false, trustProxy = 0 } = {},
  ): Promise<ServerProcess> {
    const flags = ['--host=127.0.0.1', '--port=0', '--no-rate-limits', '--log-level=warn'];
    if (!backups) flags.push('--no-backups');
    if (trustProxy) flags.push(`--trust-proxy=${trustProxy}`);
    return ServerProcess.run(BATTLESHIP, ['serve', dataFlag(where), ...flags], nodeFlags);
  }

  static async run(file: string, args: string[], nodeFlags: string[]): Promise<ServerProcess> {
    const child = fork(file, args, {
      execArgv: nodeFlags,
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    const kill = (): void => void child.kill('SIGKILL');
    process.once('exit', kill);
    const exited = once(child, 'exit').finally(() => process.off('exit', kill));
    const greeting = await Promise.race([once(child.stdout ?? child, 'data'), exited]);
    const url = /http:\S+/.exec(String(greeting))?.[0];
    if (!url) throw new Error('The server did not start.');
    return new ServerProcess(url, String(greeting), child, exited);
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.child.kill(signal);
    await this.exited;
  }
}
