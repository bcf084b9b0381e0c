import type { Pool } from 'pg';
import type { OnlineIds, OnlineKind } from './peers';

/** A server may be silent for this long before its players count as gone. */
const GRACE_MS = 15_000;

const ELSEWHERE = `FROM online JOIN servers ON id = server_id
  WHERE id <> $1 AND seen_at > to_timestamp($2 / 1000.0)`;

/** Who has a socket open on each server. */
export class OnlineList {
  private readonly here = new Map<string, OnlineKind>();
  /** The players whose rows are not yet as `here` has them. */
  private readonly unsaved = new Set<string>();
  private shared: Promise<OnlineIds> | null = null;

  /** `judgedAt` gives the time up to which the other servers' silence is their own. */
  constructor(
    private readonly pool: Pool,
    private readonly serverId: string,
    private readonly judgedAt: () => number,
  ) {}

  set(playerId: string, kind: OnlineKind | null): void {
    if (kind) this.here.set(playerId, kind);
    else this.here.delete(playerId);
    this.unsaved.add(playerId);
  }

  /** For when this server's rows have been cleared away. */
  markUnsaved(): void {
    for (const playerId of this.here.keys()) this.unsaved.add(playerId);
  }

  /** Writes what has been set. One call at a time. */
  async save(): Promise<void> {
    const playerIds = [...this.unsaved];
    if (playerIds.length === 0) return;
    this.unsaved.clear();
    try {
      await this.pool.query(
        `WITH given AS (SELECT * FROM unnest($2::text[], $3::text[]) AS given (id, kind)), gone AS (
           DELETE FROM online USING given WHERE player_id = id AND server_id = $1 AND given.kind IS NULL)
         INSERT INTO online SELECT id, $1, kind FROM given WHERE kind IS NOT NULL ON CONFLICT DO NOTHING`,
        [this.serverId, playerIds, playerIds.map((id) => this.here.get(id) ?? null)],
      );
    } catch (error) {
      for (const playerId of playerIds) this.unsaved.add(playerId);
      throw error;
    }
  }

  /** All who ask get one answer, until it expires. */
  elsewhere(): Promise<OnlineIds> {
    return (this.shared ??= this.read());
  }

  expire(): void {
    this.shared = null;
  }

  async elsewhereAmong(playerIds: readonly string[]): Promise<string[]> {
    if (playerIds.length === 0) return [];
    const { rows } = await this.pool.query<{ player_id: string }>(
      `SELECT player_id ${ELSEWHERE} AND player_id = ANY($3)`,
      [this.serverId, this.judgedAt() - GRACE_MS, playerIds],
    );
    return rows.map((row) => row.player_id);
  }

  private async read(): Promise<OnlineIds> {
    const { rows } = await this.pool.query<{ kind: OnlineKind; ids: string[] }>(
      `SELECT kind, json_agg(player_id) AS ids ${ELSEWHERE} GROUP BY kind`,
      [this.serverId, this.judgedAt() - GRACE_MS],
    );
    const of = (kind: OnlineKind): Set<string> =>
      new Set(rows.find((row) => row.kind === kind)?.ids);
    return { people: of('people'), bots: of('bots') };
  }
}
