import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Batch, DuelBatch, SeriesBatch } from '@battleship/ai';
import { Presets, SingleBar } from 'cli-progress';
import { Piscina } from 'piscina';

const GAMES_IN_A_BATCH = 20;

/** On every core. The bar shows only at a terminal, and never on standard output. */
export async function playInThreads<Result>(
  name: 'playArena' | 'playArenaDuels' | 'playArenaSeries',
  all: Batch | DuelBatch | SeriesBatch,
): Promise<Result[]> {
  const threads = new Piscina<object, Result>({
    filename: join(__dirname, 'ai-worker.js'),
    name,
    minThreads: availableParallelism(),
    maxThreads: availableParallelism(),
  });
  // When one batch fails the rest are dropped, and Piscina complains of any that still answer.
  threads.on('error', () => undefined);
  const format = '{bar} {value} of {total} games, {eta_formatted} to go';
  const bar = new SingleBar(
    { format, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(all.games.length, 0);
  try {
    const batches = Math.ceil(all.games.length / GAMES_IN_A_BATCH);
    return await Promise.all(
      Array.from({ length: batches }, async (_, batch) => {
        const games = all.games.slice(batch * GAMES_IN_A_BATCH, (batch + 1) * GAMES_IN_A_BATCH);
        const result = await threads.run({ ...all, games });
        bar.increment(games.length);
        return result;
      }),
    );
  } finally {
    bar.stop();
    await threads.destroy();
  }
}
