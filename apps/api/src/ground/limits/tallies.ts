import { LRUCache } from 'lru-cache';
import type { EntityManager } from 'typeorm';
import type { Clock } from '../clock';

/** Every limit on a rate is by the minute, from the first thing that it counts. */
export const WINDOW_MS = 60_000;

/** One more, counted in a window. */
export interface Count {
  readonly total: number;
  readonly endsAt: number;
  /** Uncounts it, unless its window has passed. */
  giveBack(): Promise<void>;
}

/** How often each key has been counted in its present window. */
export interface Tallies {
  /** Counts one more, or gives `null` if the limit has been reached. */
  take(key: string, limit: number): Promise<Count | null>;
}

/** What this server alone has counted. */
export class OwnTallies implements Tallies {
  private readonly windows = new LRUCache<string, { total: number; endsAt: number }>({
    max: 100_000,
  });

  constructor(private readonly clock: Clock) {}

  take(key: string, limit: number): Promise<Count | null> {
    const [known, now] = [this.windows.get(key), this.clock.now()];
    const window = known && known.endsAt > now ? known : { total: 0, endsAt: now + WINDOW_MS };
    if (window.total >= limit) return Promise.resolve(null);
    window.total++;
    this.windows.set(key, window);
    const giveBack = (): Promise<void> => {
      window.total--;
      return Promise.resolve();
    };
    return Promise.resolve({ ...window, giveBack });
  }
}

/** A window that ends too far ahead was opened before the clocks were set back. */
const HAS_LAPSED = `(tallies.expire <= $2::bigint OR tallies.expire > $2::bigint + ${2 * WINDOW_MS})`;
const TAKE = `INSERT INTO tallies (key, points, expire) VALUES ($1, 1, $2::bigint + ${WINDOW_MS})
  ON CONFLICT (key) DO UPDATE SET
    points = CASE WHEN ${HAS_LAPSED} THEN 1 ELSE tallies.points + 1 END,
    expire = CASE WHEN ${HAS_LAPSED} THEN excluded.expire ELSE tallies.expire END
  WHERE ${HAS_LAPSED} OR tallies.points < $3
  RETURNING points, expire`;
const GIVE_BACK = 'UPDATE tallies SET points = points - 1 WHERE key = $1 AND expire = $2';

interface Row {
  readonly points: number;
  readonly expire: string;
}

/** What all the servers on one PostgreSQL have counted. One statement needs no turn at writing. */
export class SharedTallies implements Tallies {
  /** So that a flood does not reach the database, and a limit holds if the servers' clocks differ. */
  private readonly own: Tallies;
  private sweptAt = 0;

  constructor(
    private readonly postgres: EntityManager,
    private readonly clock: Clock,
  ) {
    this.own = new OwnTallies(clock);
  }

  async take(key: string, limit: number): Promise<Count | null> {
    const here = await this.own.take(key, limit);
    if (!here) return null;
    let row: Row | undefined;
    try {
      await this.sweep();
      [row] = await this.postgres.query<Row[]>(TAKE, [key, this.clock.now(), limit]);
    } finally {
      if (!row) await here.giveBack();
    }
    if (!row) return null;
    const { points, expire } = row;
    const giveBack = async (): Promise<void> => {
      await here.giveBack();
      await this.postgres.query(GIVE_BACK, [key, expire]);
    };
    return { total: points, endsAt: Number(expire), giveBack };
  }

  private async sweep(): Promise<void> {
    const lately = this.clock.now() - WINDOW_MS;
    if (this.sweptAt > lately) return;
    this.sweptAt = this.clock.now();
    await this.postgres.query('DELETE FROM tallies WHERE expire < $1', [lately]);
  }
}
