import { Agent, get } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { pollingRestMs } from '@battleship/contracts';
import type { Random } from '@battleship/engine';
import { must, type ToolPlayer } from '../../harness/tool-player';

/** As the web app asks. */
const BIG_SCREEN_EVERY_MS = pollingRestMs(0);
export const IN_A_MATCH_EVERY_MS = 20_000;
export const OWN_TOURNAMENTS_EVERY_MS = 15_000;

/** It lets go of an idle connection before the server does, which could cut a request off. */
const agent = new Agent({ keepAlive: true, timeout: 3000 });

/** Gives the milliseconds to the reply's end. It is not read, which would cost more than making it did. */
export function askFor({ url, token }: ToolPlayer, path: string): Promise<number> {
  const start = performance.now();
  const headers = { Authorization: `Bearer ${token}`, 'Accept-Encoding': 'gzip, br' };
  return new Promise((resolve, reject) => {
    get(`${url}/api/${path}`, { agent, headers }, (reply) => {
      if (reply.statusCode !== 200) reject(new Error(`${path} answered ${reply.statusCode}.`));
      reply.resume().on('end', () => resolve(performance.now() - start));
    }).on('error', reject);
  });
}

/** For as long as this process lasts, from a moment of its own. */
export async function keepAsking(
  everyMs: number,
  random: Random,
  ask: () => Promise<unknown>,
): Promise<never> {
  await setTimeout(everyMs * random());
  for (;;) await Promise.all([ask(), setTimeout(everyMs)]);
}

/** Shows the leading matches until the tournament is over, and tells `onShown` which those are. */
export async function showBigScreen(
  host: ToolPlayer,
  id: string,
  onShown: (matchIds: string[]) => void,
): Promise<void> {
  for (;;) {
    const { phase, live } = must(
      await host.call('GET tournaments/:id/overview', { params: { id }, query: {} }),
    );
    if (phase !== 'running') return;
    const shown = live.flatMap(({ matchId }) => matchId ?? []);
    onShown(shown);
    await Promise.all([askForBoards(host, shown), setTimeout(BIG_SCREEN_EVERY_MS)]);
  }
}

export async function askForBoards(client: ToolPlayer, matchIds: readonly string[]): Promise<void> {
  if (matchIds.length > 0) await askFor(client, `matches/positions?ids=${matchIds.join()}`);
}
