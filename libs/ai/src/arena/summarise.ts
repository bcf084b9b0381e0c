import type { BatchResult } from './play-batch';
import type { DuelResult } from './play-duels';
import type { SeriesResult } from './play-series';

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

/** A share of the duels, with its standard error. */
export interface Share {
  readonly won: number;
  readonly share: number;
  readonly standardError: number;
}

export interface DuelSummary {
  readonly games: number;
  /** By the duellist in seat 0. */
  readonly wins: Share;
  readonly firstMoverWins: Share;
  /** For each seat, the means over all duels. */
  readonly turns: readonly number[];
  readonly uses: readonly number[];
  /** Of seat 0. */
  readonly msPerMove: Summary['msPerMove'];
}

export interface Mean {
  readonly mean: number;
  readonly standardError: number;
}

export interface SeriesSummary {
  readonly games: number;
  /** Of the shots that cleared a sector. */
  readonly remembering: Mean;
  readonly forgetting: Mean;
  /** The first less the second, match by match. */
  readonly difference: Mean;
  /** The share of the matches whose result would say that memory helped. */
  readonly credited: number;
  readonly msPerMove: Summary['msPerMove'];
}

function meanOf(values: readonly number[]): Mean {
  const count = values.length;
  const mean = values.reduce((sum, value) => sum + value, 0) / count;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, standardError: Math.sqrt(squares / Math.max(1, count - 1) / count) };
}

/** By nearest rank: the least value that this share of them does not exceed. */
function percentile(sorted: Float64Array, share: number): number {
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? 0;
}

function timeForAMove(results: readonly Pick<BatchResult, 'milliseconds'>[]): Summary['msPerMove'] {
  const times = Float64Array.from(results.flatMap(({ milliseconds }) => milliseconds)).sort();
  return { p50: percentile(times, 0.5), p99: percentile(times, 0.99) };
}

export function summarise(batches: readonly BatchResult[]): Summary {
  const shots = Float64Array.from(batches.flatMap((batch) => batch.shots)).sort();
  const games = shots.length;
  const gamesByShots = new Map<number, number>();
  for (const count of shots) gamesByShots.set(count, (gamesByShots.get(count) ?? 0) + 1);
  return {
    games,
    ...meanOf([...shots]),
    median: percentile(shots, 0.5),
    p95: percentile(shots, 0.95),
    msPerMove: timeForAMove(batches),
    histogram: [...gamesByShots].map(([shots, games]) => ({ shots, games })),
  };
}

export function summariseDuels(duels: readonly DuelResult[]): DuelSummary {
  const games = duels.length;
  const shareOf = (isWon: (duel: DuelResult) => boolean): Share => {
    const won = duels.filter(isWon).length;
    const share = won / games;
    return { won, share, standardError: Math.sqrt((share * (1 - share)) / games) };
  };
  const meansOf = (figure: 'turns' | 'uses'): number[] =>
    [0, 1].map((seat) => duels.reduce((sum, duel) => sum + (duel[figure][seat] ?? 0), 0) / games);
  return {
    games,
    wins: shareOf(({ winner }) => winner === 0),
    firstMoverWins: shareOf(({ winner, firstSeat }) => winner === firstSeat),
    turns: meansOf('turns'),
    uses: meansOf('uses'),
    msPerMove: timeForAMove(duels),
  };
}

export function summariseSeries(series: readonly SeriesResult[]): SeriesSummary {
  return {
    games: series.length,
    remembering: meanOf(series.map(({ remembering }) => remembering)),
    forgetting: meanOf(series.map(({ forgetting }) => forgetting)),
    difference: meanOf(series.map(({ remembering, forgetting }) => remembering - forgetting)),
    credited: series.filter(({ isCredited }) => isCredited).length / series.length,
    msPerMove: timeForAMove(series),
  };
}
