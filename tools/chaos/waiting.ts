import { setTimeout } from 'node:timers/promises';
import type { Result } from '@battleship/engine';
import { must } from '../harness/tool-player';

const LONGEST_WAIT_MS = 120_000;

export const isPassing = (reply: { readonly ok: boolean; readonly code?: string }): boolean =>
  reply.code === 'unreachable' || reply.code === 'server-fault';

export async function until(what: string, isSo: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = performance.now() + LONGEST_WAIT_MS;
  while (!(await isSo())) {
    if (performance.now() > deadline) throw new Error(`Waited in vain until ${what}.`);
    await setTimeout(50);
  }
}

/** Asks until a server is there to answer. */
export async function insist<T>(request: () => Promise<Result<T>>): Promise<T> {
  let reply = await request();
  await until(
    'a server answered',
    async () => !isPassing(reply) || !isPassing((reply = await request())),
  );
  return must(reply);
}
