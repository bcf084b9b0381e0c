import type { MyTournament, TournamentSummary } from '@battleship/contracts';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Clock } from '../../../ground/clock';
import { Database } from '../../../ground/storage/database';
import { TournamentCache, type StoredTournament } from '../log/tournament-cache';
import { EntrantRow, TournamentRow } from '../log/tournament.entity';
import { byVersion, SharedAnswers } from './shared-answers';
import { matchIdOf, tableOf } from './shown';
import { summariesOf, summaryOf } from './summaries';

/** Of those that are over. */
const MOST_PAST = 20;
const SUMMARIES_KEPT = 500;
const RUNNING = 0;

const OWN = `SELECT id FROM tournaments WHERE host_id = $1
  UNION SELECT tournament_id FROM tournament_entrants WHERE player_id = $1`;

/** In plain SQL, since every page asks, and most visitors have none. */
const IDS_IN_ORDER = `SELECT id, part FROM (
    SELECT id, CASE phase WHEN 'running' THEN ${RUNNING} ELSE 1 END AS part, created_at AS at FROM tournaments
    WHERE id IN (${OWN}) AND finished_at IS NULL
    UNION ALL SELECT * FROM (SELECT id, 2 AS part, finished_at AS at FROM tournaments
      WHERE id IN (${OWN}) AND finished_at IS NOT NULL
      ORDER BY finished_at DESC LIMIT ${MOST_PAST}) AS past
  ) AS own ORDER BY part, at DESC, id`;

/** The tournaments that a player hosts or has entered. */
@Injectable()
export class MyTournamentList {
  private readonly summaries: SharedAnswers<TournamentSummary>;

  constructor(
    private readonly database: Database,
    private readonly cache: TournamentCache,
    clock: Clock,
  ) {
    this.summaries = new SharedAnswers(clock, SUMMARIES_KEPT, byVersion);
  }

  /** All that are running, then all that are open, then the latest of the rest. */
  async of(playerId: string): Promise<MyTournament[]> {
    const found = await this.database.read.query<{ id: string; part: number }[]>(IDS_IN_ORDER, [
      playerId,
    ]);
    const running: MyTournament[] = [];
    const others: string[] = [];
    for (const { id, part } of found) {
      const stored = part === RUNNING ? await this.cache.current(id) : null;
      if (stored?.ok) running.push(await this.fromMemory(stored.value, playerId));
      else others.push(id);
    }
    return [...running, ...(await this.fromRows(others, playerId))];
  }

  /** The whole field asks as a round begins, so they share all that they can. */
  private async fromMemory(stored: StoredTournament, playerId: string): Promise<MyTournament> {
    const [{ id, tournament }, { read }] = [stored, this.database];
    const summary = await this.summaries.of(stored, 0, async () =>
      summaryOf(read, await read.findOneByOrFail(TournamentRow, { id }), tournament),
    );
    return {
      ...summary,
      isHost: summary.host.playerId === playerId,
      status: tableOf(tournament).byPlayer.get(playerId)?.status ?? null,
      matchId: matchIdOf(stored, playerId),
    };
  }

  private async fromRows(ids: readonly string[], playerId: string): Promise<MyTournament[]> {
    if (ids.length === 0) return [];
    const { read } = this.database;
    const rows = await read.findBy(TournamentRow, { id: In(ids) });
    rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
    const entries = await read.findBy(EntrantRow, { playerId, tournamentId: In(ids) });
    return (await summariesOf(read, rows)).map((summary) => ({
      ...summary,
      isHost: summary.host.playerId === playerId,
      status: entries.find(({ tournamentId }) => tournamentId === summary.id)?.status ?? null,
      matchId: null,
    }));
  }
}
