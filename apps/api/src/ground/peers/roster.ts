import { setTimeout } from 'node:timers/promises';
import type { Pool } from 'pg';
import type { Attendance } from './peers';

/** By the database's clock, so that the servers' own need not agree. */
const IS_ALIVE = "seen_at > now() - interval '3 seconds'";
/** Two heartbeats. */
const SILENT_AFTER_MS = 2000;
const ASK_AGAIN_MS = 100;
/** After so long a gap between its own beats, a server takes it that the others may have been cut off too. */
const OUT_OF_TOUCH_MS = 5000;
/** How long it then gives them to beat again. */
const CATCH_UP_MS = 10_000;
const CLEARED_AFTER_MS = 60_000;
const BEAT_TIME = 'CAST(1000 * EXTRACT(EPOCH FROM seen_at) AS double precision) AS at';

/** Which servers are alive, and who is connected to which match through each. */
export class Roster {
  private readonly attendance = new Map<string, readonly string[]>();
  /** The matches whose rows are not yet as `attendance` has them. */
  private readonly unsaved = new Set<string>();
  private beatAt = Infinity;
  private backAt = -Infinity;

  /**
   * The time against which the others' silence is measured. It is that of this server's last beat,
   * but stands still after an outage until they have had time to beat as well.
   */
  judgedAt = 0;

  /** `onJoin` is called when this server has been entered afresh, and so has no rows anywhere. */
  constructor(
    private readonly pool: Pool,
    private readonly serverId: string,
    private readonly onJoin: () => void,
  ) {}

  async beat(): Promise<void> {
    const { pool, serverId } = this;
    const stamp = async (statement: string): Promise<number | undefined> =>
      (await pool.query<{ at: number }>(`${statement} RETURNING ${BEAT_TIME}`, [serverId])).rows[0]
        ?.at;
    let at = await stamp('UPDATE servers SET seen_at = now() WHERE id = $1');
    if (at === undefined) {
      // It is new, or was silent for so long that its rows have been cleared away.
      for (const matchId of this.attendance.keys()) this.unsaved.add(matchId);
      this.onJoin();
      at = (await stamp('INSERT INTO servers VALUES ($1, now())')) ?? 0;
    }
    if (at - this.beatAt > OUT_OF_TOUCH_MS) this.backAt = at;
    this.beatAt = at;
    if (at - this.backAt >= CATCH_UP_MS) this.judgedAt = at;
    await pool.query('DELETE FROM servers WHERE seen_at < to_timestamp($1 / 1000.0)', [
      this.judgedAt - CLEARED_AFTER_MS,
    ]);
  }

  async liveIds(): Promise<string[]> {
    const { rows } = await this.pool.query<{ id: string }>(
      `SELECT id FROM servers WHERE ${IS_ALIVE}`,
    );
    return [this.serverId, ...rows.map(({ id }) => id)];
  }

  set(matchId: string, playerIds: readonly string[]): void {
    if (playerIds.length > 0) this.attendance.set(matchId, playerIds);
    else this.attendance.delete(matchId);
    this.unsaved.add(matchId);
  }

  /** Writes what has been set, and returns the matches that it concerns. One call at a time. */
  async save(): Promise<string[]> {
    const matchIds = [...this.unsaved];
    if (matchIds.length === 0) return [];
    this.unsaved.clear();
    const given = Object.fromEntries(matchIds.map((id) => [id, this.attendance.get(id) ?? []]));
    try {
      await this.pool.query(
        `WITH given AS (SELECT * FROM jsonb_each($2)), emptied AS (
           DELETE FROM attendance USING given WHERE match_id = key AND server_id = $1 AND value = '[]')
         INSERT INTO attendance SELECT key, $1, value FROM given WHERE value <> '[]'
         ON CONFLICT (match_id, server_id) DO UPDATE SET player_ids = excluded.player_ids`,
        [this.serverId, JSON.stringify(given)],
      );
      return matchIds;
    } catch (error) {
      for (const matchId of matchIds) this.unsaved.add(matchId);
      throw error;
    }
  }

  async elsewhere(matchIds: readonly string[]): Promise<Attendance> {
    const { rows } = await this.pool.query<{ match_id: string; player_ids: string[] }>(
      `SELECT match_id, player_ids FROM attendance JOIN servers ON id = server_id
       WHERE match_id = ANY($1) AND id <> $2 AND ${IS_ALIVE}`,
      [matchIds, this.serverId],
    );
    const attendance = new Map<string, string[]>();
    for (const { match_id: matchId, player_ids: playerIds } of rows)
      attendance.set(matchId, [...(attendance.get(matchId) ?? []), ...playerIds]);
    return attendance;
  }

  async silenceIn(matchId: string): Promise<number | null> {
    const askedAt = performance.now();
    for (;;) {
      const waited = performance.now() - askedAt;
      const { rows } = await this.pool.query<{ silence: number | null }>(
        `SELECT CAST(1000 * EXTRACT(EPOCH FROM now() - MIN(seen_at)) AS integer) AS silence
         FROM attendance JOIN servers ON id = server_id WHERE match_id = $1 AND id <> $2`,
        [matchId, this.serverId],
      );
      const silence = rows[0]?.silence ?? null;
      if (silence === null || silence <= waited) return null;
      if (silence > SILENT_AFTER_MS) return silence;
      await setTimeout(ASK_AGAIN_MS);
    }
  }

  async leave(): Promise<void> {
    await this.pool.query('DELETE FROM servers WHERE id = $1', [this.serverId]);
  }
}
