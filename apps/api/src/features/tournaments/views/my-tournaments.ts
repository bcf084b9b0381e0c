import type { MyTournament } from '@battleship/contracts';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Database } from '../../../ground/storage/database';
import { TournamentCache } from '../log/tournament-cache';
import { EntrantRow, TournamentRow } from '../log/tournament.entity';
import { matchIdOf, tableOf } from './shown';
import { summariesOf } from './summaries';

/** Of those that are over. */
const MOST_PAST = 20;

const OWN = `SELECT id FROM tournaments WHERE host_id = $1
  UNION SELECT tournament_id FROM tournament_entrants WHERE player_id = $1`;

/** In plain SQL, since every page asks, and most visitors have none. */
const IDS_IN_ORDER = `SELECT id FROM (
    SELECT id, CASE phase WHEN 'running' THEN 0 ELSE 1 END AS part, created_at AS at FROM tournaments
    WHERE id IN (${OWN}) AND finished_at IS NULL
    UNION ALL SELECT * FROM (SELECT id, 2 AS part, finished_at AS at FROM tournaments
      WHERE id IN (${OWN}) AND finished_at IS NOT NULL
      ORDER BY finished_at DESC LIMIT ${MOST_PAST}) AS past
  ) AS own ORDER BY part, at DESC, id`;

/** The tournaments that a player hosts or has entered. */
@Injectable()
export class MyTournamentList {
  constructor(
    private readonly database: Database,
    private readonly cache: TournamentCache,
  ) {}

  /** All that are running, then all that are open, then the latest of the rest. */
  async of(playerId: string): Promise<MyTournament[]> {
    const { read } = this.database;
    const ids = (await read.query<{ id: string }[]>(IDS_IN_ORDER, [playerId])).map(({ id }) => id);
    if (ids.length === 0) return [];
    const rows = await read.findBy(TournamentRow, { id: In(ids) });
    rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
    const entries = await read.findBy(EntrantRow, { playerId, tournamentId: In(ids) });
    const own: MyTournament[] = [];
    for (const summary of await summariesOf(read, rows)) {
      const entry = entries.find(({ tournamentId }) => tournamentId === summary.id);
      const isPlaying = entry !== undefined && summary.phase === 'running';
      const found = isPlaying ? await this.cache.current(summary.id) : null;
      const stored = found?.ok ? found.value : null;
      const standing = stored && tableOf(stored.tournament).byPlayer.get(playerId);
      own.push({
        ...summary,
        isHost: summary.host.playerId === playerId,
        status: (standing ?? entry)?.status ?? null,
        matchId: stored && matchIdOf(stored, playerId),
      });
    }
    return own;
  }
}
