import { setTimeout } from 'node:timers/promises';
import { seededRandom, type Random } from '@battleship/engine';
import { ToolPlayer, must } from '../harness/tool-player';
import { behindNginx } from '../harness/nginx';
import { scratchFolder } from '../harness/scratch';
import { scriptBy } from './duels/duel';
import { command, watch } from './duels/ours';
import { inBatches, quantile, rounded } from './figures';
import { startOurs, usageOf } from './probed';
import { onSchedule, Table } from './tables';

const AI_MATCHES = 100;
const REVIEWS_AT_ONCE = 4;

/** Returns how to take the next turn in a match against the admiral, which gives its answer's delay. */
async function challengeAdmiral(url: string, random: Random): Promise<() => Promise<number>> {
  const client = await ToolPlayer.create(url);
  const { id } = must(await client.createMatch({ preset: 'classic', ai: ['admiral'] }));
  const wire = await watch(client, id);
  const { layouts, shots } = scriptBy(random);
  const squares = shots.filter((_, index) => index % 2 === 0);
  await command(wire, id, { type: 'place', layout: layouts[0] });
  let turn = await command(wire, id, { type: 'ready' });
  let next: (() => Promise<number>) | undefined;
  return async () => {
    if (next) return next();
    const start = performance.now();
    const answered = wire.hears('"ShotFired","seat":1');
    turn =
      2 +
      (await command(wire, id, { type: 'fire', turn, target: 1, squares: squares.splice(0, 1) }));
    const isOver = (await answered).includes('MatchFinished');
    const delay = performance.now() - start;
    if (isOver) next = await challengeAdmiral(url, random);
    return delay;
  };
}

interface CrowdOptions {
  readonly seconds: number;
  readonly duels: number;
  readonly nginx?: boolean;
}

export async function benchCrowd({ seconds, duels, nginx }: CrowdOptions): Promise<void> {
  const server = await startOurs(scratchFolder(), [], nginx ? 1 : 0);
  const url = nginx ? await behindNginx(server.url) : server.url;
  const [random, finished] = [seededRandom(1), new Array<string>()];
  console.error(`Opening ${duels} duels`);
  const tables = await inBatches(duels, () => Table.set(url, random, finished));
  if (nginx) await inBatches(duels, async (index) => tables[index]?.followNews());
  await inBatches(duels, async (index) => tables[index]?.skipAhead(), 200);

  const measure = async (): Promise<object> => {
    const [delays, lateness, resident] = [
      new Array<number>(),
      new Array<number>(),
      new Array<number>(),
    ];
    const sampling = setInterval(
      () => void usageOf(server).then((usage) => resident.push(usage.residentBytes)),
      1000,
    );
    const before = await usageOf(server);
    await onSchedule(tables, seconds, async (table, due) => {
      const sent = performance.now();
      lateness.push(sent - due);
      if (await table.move()) delays.push(performance.now() - sent);
    });
    clearInterval(sampling);
    const used = (await usageOf(server)).cpuMicroseconds - before.cpuMicroseconds;
    return {
      shots: delays.length,
      'p50 ms': rounded(quantile(delays, 0.5)),
      'p99 ms': rounded(quantile(delays, 0.99)),
      'sent late, p99 ms': rounded(quantile(lateness, 0.99)),
      'most resident MB': rounded(Math.max(...resident) / 1e6),
      'cores busy': rounded(used / seconds / 1e6),
    };
  };
  console.error('Measuring');
  await onSchedule(tables, 10, (table) => table.move());
  const alone = await measure();

  const admirals = await inBatches(AI_MATCHES, () => challengeAdmiral(url, random));
  const reader = await ToolPlayer.create(url);
  const answers: number[] = [];
  let [isMeasuring, reviews] = [true, 0];
  const keepReviewing = async (): Promise<void> => {
    for (let id = finished.pop(); id && isMeasuring; id = finished.pop()) {
      while ('progress' in must(await reader.review(id))) await setTimeout(250);
      reviews++;
    }
  };
  const [beside] = await Promise.all([
    measure().finally(() => (isMeasuring = false)),
    onSchedule(admirals, seconds, async (turn) => answers.push(await turn())),
    ...Array.from({ length: REVIEWS_AT_ONCE }, keepReviewing),
  ]);
  console.table({ 'Duels alone': alone, 'With admirals and reviews': beside });
  console.log(
    `Meanwhile: ${reviews} reviews, and ${answers.length} admirals’ shots, 99% of them within ${rounded(quantile(answers, 0.99))} ms.`,
  );
}
