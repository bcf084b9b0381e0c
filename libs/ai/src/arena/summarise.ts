import type { BatchResult } from './play-batch';

export interface Summary {
  readonly games: number;
  readonly mean: number;
  readonly standardError: number;
  readonly median: number;
  readonly p95: number;
  readonly msPerMove: { readonly p50: number; readonly p99: number };
  /** How many games took each number of shots, for the numbers that any took. */
  readonly histogram: readonly { readonly shots: number; readonly games: number }[];
}

/** By nearest rank: the least value that this share of them does not exceed. */
function percentile(sorted: Float64Array, share: number): number {
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? 0;
}

export function summarise(batches: readonly BatchResult[]): Summary {
  const shots = Float64Array.from(batches.flatMap((batch) => batch.shots)).sort();
  const times = Float64Array.from(batches.flatMap((batch) => batch.milliseconds)).sort();
  const games = shots.length;
  const mean = shots.reduce((sum, count) => sum + count, 0) / games;
  const squares = shots.reduce((sum, count) => sum + (count - mean) ** 2, 0);
  const gamesByShots = new Map<number, number>();
  for (const count of shots) gamesByShots.set(count, (gamesByShots.get(count) ?? 0) + 1);
  return {
    games,
    mean,
    standardError: Math.sqrt(squares / Math.max(1, games - 1) / games),
    median: percentile(shots, 0.5),
    p95: percentile(shots, 0.95),
    msPerMove: { p50: percentile(times, 0.5), p99: percentile(times, 0.99) },
    histogram: [...gamesByShots].map(([shots, games]) => ({ shots, games })),
  };
}
