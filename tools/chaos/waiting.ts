import type { Result } from '@battleship/engine';
import { must } from '../harness/tool-player';
import { until } from '../harness/until';

export const isPassing = (reply: { readonly ok: boolean; readonly code?: string }): boolean =>
  reply.code === 'unreachable' || reply.code === 'server-fault';

/** Asks until a server is there to answer. */
export async function insist<T>(request: () => Promise<Result<T>>): Promise<T> {
  let reply = await request();
  await until(
    'a server answered',
    async () => !isPassing(reply) || !isPassing((reply = await request())),
  );
  return must(reply);
}
