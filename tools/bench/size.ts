import type { MatchRecord, Page } from '@battleship/contracts';
import { seededRandom } from '@battleship/engine';
import { ToolPlayer, must } from '../harness/tool-player';
import type { ServerProcess } from '../harness/server-process';
import type { Script } from './duels/duel';
import { enlistPair, OurDuel } from './duels/ours';
import { median, rounded, timesOf } from './figures';
import { startOurs } from './probed';
import { compete } from './round';
import { LARGE, seededAdmin, seeded, SMALL } from './seeded';
import { Wire } from './wire';

const STARTS = 5;
const REQUESTS = 300;

/** Finished rated duels, from all over the database. */
async function someDuels(admin: ToolPlayer): Promise<MatchRecord[]> {
  const page = async (number: number): Promise<Page<MatchRecord>> =>
    must(
      await admin.call('GET admin/matches', {
        query: { preset: 'classic', state: 'finished', page: number },
      }),
    );
  const [{ pages }, random] = [await page(1), seededRandom(1)];
  const duels = new Map<string, MatchRecord>();
  while (duels.size < 2 * REQUESTS) {
    for (const row of (await page(1 + Math.floor(random() * pages))).rows.slice(0, 20))
      if (row.rated) duels.set(row.id, row);
  }
  return [...duels.values()];
}

/** A request of each kind, by its number. Each history and each match is another one. */
async function requestsTo(
  server: ServerProcess,
  folder: string,
): Promise<Record<string, (run: number) => Promise<unknown>>> {
  const admin = await seededAdmin(server.url, folder);
  const duels = await someDuels(admin);
  const wire = await Wire.open(server.url, {});
  return {
    'History, ms': async (run) =>
      must(await admin.history(duels[run]?.captains[0]?.player?.id ?? '')),
    'Leaderboard, ms': async () => must(await admin.leaderboard('rating')),
    'Opening an uncached match, ms': async (run) => {
      const matchId = duels[run]?.id;
      const reply = await wire.ask('watch', { matchId, after: 0 });
      if (!reply.includes('MatchFinished')) throw new Error(reply);
      wire.emit('unwatch', { matchId });
    },
  };
}

/** Each figure is taken on one database and then on the other, turn about. */
export async function benchSize(): Promise<void> {
  const folders = [await seeded(SMALL), await seeded(LARGE)] as const;
  const table: Record<string, object> = {};
  const record = (name: string, [small = [], large = []]: readonly number[][]): void => {
    const [few, many] = [median(small), median(large)];
    table[name] = { '10,000': rounded(few), '100,000': rounded(many), ratio: rounded(many / few) };
  };
  const turnAbout = async (
    runs: number,
    work: (side: 0 | 1, run: number) => Promise<unknown>,
  ): Promise<number[][]> => {
    const times = await timesOf(2 * runs, (turn) => work(turn % 2 === 0 ? 0 : 1, turn >> 1));
    return [0, 1].map((side) => times.filter((_, turn) => turn % 2 === side));
  };

  record(
    'Start-up, ms',
    await turnAbout(STARTS, async (side) => (await startOurs(folders[side])).stop('SIGKILL')),
  );
  const servers = [await startOurs(folders[0]), await startOurs(folders[1])] as const;
  const requests = [
    await requestsTo(servers[0], folders[0]),
    await requestsTo(servers[1], folders[1]),
  ];
  for (const name of Object.keys(requests[0] ?? {})) {
    const times = await turnAbout(2 * REQUESTS, async (side, run) => requests[side]?.[name]?.(run));
    // The first half warms the code up.
    record(
      name,
      times.map((side) => side.slice(REQUESTS)),
    );
  }
  const contenders = servers.map((server) => ({
    servers: [server],
    open: async (script: Script) => OurDuel.open(await enlistPair(server.url), script),
  }));
  const rounds = await compete(Object.fromEntries(contenders.entries()), 3);
  record(
    'CPU a shot, µs',
    [...rounds.values()].map((side) => side.map(({ cpu }) => cpu)),
  );
  console.table(table);
}
