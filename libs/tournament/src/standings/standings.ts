import type { Entrant } from '../state/tournament';
import { gamesOf, winsIn, type Game, type PlayerRecord } from './records';

export interface Standing {
  readonly playerId: string;
  /** From 1. Equals share one, and the next is skipped: 1, 2, 2, 4. */
  readonly rank: number;
  readonly points: number;
  /** Against a rival, so a bye is not one. */
  readonly wins: number;
  readonly losses: number;
  readonly status: Entrant['status'] | 'eliminated';
  readonly isPlaying: boolean;
  /** In a knockout. */
  readonly seed?: number;
  /** In a Swiss. */
  readonly buchholz?: number;
  /** In a Swiss or a round-robin. */
  readonly sonnebornBerger?: number;
  /** In an arena: how many they have won running. */
  readonly streak?: number;
}

/** A format's part of a standing. */
export interface Score extends Partial<Omit<Standing, 'playerId' | 'rank'>> {
  readonly points: number;
  /** What players are ranked by, with the weightiest first. More is better. */
  readonly merit: readonly number[];
}

function compareMerit(a: readonly number[], b: readonly number[]): number {
  return a.reduce((order, value, index) => order || (b[index] ?? 0) - value, 0);
}

/** Best first, with the removed last of all. Equals keep the order of `records`. */
export function ranked(
  records: readonly PlayerRecord[],
  scoreOf: (record: PlayerRecord, games: readonly Game[]) => Score,
): Standing[] {
  const rows = records.map((record) => {
    const { playerId, status, pairings } = record;
    const games = gamesOf(record);
    const wins = winsIn(games);
    const isPlaying = pairings.at(-1)?.result === 'playing';
    const { merit, ...score } = scoreOf(record, games);
    return {
      merit: [Number(status !== 'removed'), ...merit],
      standing: { playerId, wins, losses: games.length - wins, status, isPlaying, ...score },
    };
  });
  rows.sort((a, b) => compareMerit(a.merit, b.merit));

  let rank = 0;
  return rows.map(({ merit, standing }, index) => {
    const above = rows[index - 1];
    if (!above || compareMerit(above.merit, merit) !== 0) rank = index + 1;
    return { rank, ...standing };
  });
}
