import type { HuntResult } from '@battleship/contracts';
import type { EntityManager } from 'typeorm';

export type Histogram = HuntResult['histogram'];

/**
 * Those whom no histogram has at time `$3`. The first condition is that of the index `players_left_out`,
 * so that only a few players are read.
 */
const LEFT_OUT = `SELECT id FROM players
  WHERE (hidden OR banned_until IS NOT NULL OR erased_at IS NOT NULL)
    AND (hidden OR banned_until > $3 OR erased_at IS NOT NULL)`;

/**
 * The hunts that people sank on time, as `hunts_in_histogram` lists them. The same statement says
 * whether this player's is one, so that the two agree whatever is stored meanwhile.
 */
export async function histogramOf(
  manager: EntityManager,
  date: string,
  now: number,
  playerId: string,
): Promise<{ histogram: Histogram; isInHistogram: boolean }> {
  // SQLite numbers parameters in the order in which they first come.
  const bars = await manager.query<{ shots: number; count: number; own: number }[]>(
    `SELECT shots, CAST(COUNT(*) AS integer) AS count,
       CAST(COUNT(*) FILTER (WHERE player_id = $1) AS integer) AS own
     FROM hunts WHERE date = $2 AND counts AND on_time AND NOT voided AND NOT bot
       AND player_id NOT IN (${LEFT_OUT})
     GROUP BY shots ORDER BY shots`,
    [playerId, date, now],
  );
  return {
    histogram: bars.map(({ shots, count }) => ({ shots, count })),
    isInHistogram: bars.some(({ own }) => own > 0),
  };
}

export function huntersIn(histogram: Histogram): number {
  return histogram.reduce((sum, { count }) => sum + count, 0);
}

/** Where so many shots stand. Equal hunts share a rank, and neither is better than the other. */
export function standingIn(
  histogram: Histogram,
  shots: number,
  isInHistogram: boolean,
): Pick<HuntResult, 'rank' | 'betterThanPercent'> {
  const others = huntersIn(histogram) - Number(isInHistogram);
  const worse = huntersIn(histogram.filter((bar) => bar.shots > shots));
  return {
    rank: 1 + huntersIn(histogram.filter((bar) => bar.shots < shots)),
    betterThanPercent: others > 0 ? Math.floor((100 * worse) / others) : null,
  };
}
