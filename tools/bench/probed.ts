import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ServerProcess } from '../harness/server-process';

/** From `dist/tools`, where this runs. */
const SOURCE = join(__dirname, '../../tools/bench');
const PROBE = ['--require', join(SOURCE, 'probe.js')];

process.env.NODE_ENV = 'production';

export interface Usage {
  /** Of all its threads, in the program and in the kernel. */
  readonly cpuMicroseconds: number;
  readonly residentBytes: number;
}

export function usageOf({ child }: ServerProcess): Promise<Usage> {
  child.send('usage');
  return new Promise((resolve) => child.once('message', resolve));
}

/**
 * The most milliseconds of work in one turn of its event loop, since this was last asked. Looking at
 * each turn keeps a core busy. Looking each millisecond does not, but may count that much too many.
 */
export function longestHoldOf(
  { child }: ServerProcess,
  look: 'each turn' | 'each millisecond' = 'each turn',
): Promise<number> {
  child.send(look);
  return new Promise((resolve) => child.once('message', resolve));
}

export function startOurs(
  where: string,
  nodeFlags: string[] = [],
  trustProxy = 0,
): Promise<ServerProcess> {
  return ServerProcess.start(where, [...PROBE, ...nodeFlags], { trustProxy });
}

export function startRelay(): Promise<ServerProcess> {
  return ServerProcess.run(join(SOURCE, 'relay.mjs'), [], PROBE);
}

/** Its dependencies are no part of the ordinary install. */
export function startPeer(): Promise<ServerProcess> {
  const cwd = join(SOURCE, 'peer');
  if (!existsSync(join(cwd, 'node_modules/boardgame.io')))
    execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd, stdio: 'inherit' });
  return ServerProcess.run(join(cwd, 'server.js'), [], PROBE);
}
