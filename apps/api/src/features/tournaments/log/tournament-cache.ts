import { accept, refuse, type Checked } from '@battleship/engine';
import { evolve, replay, type Tournament } from '@battleship/tournament';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { logFault } from '../../../ground/log';
import { Peers } from '../../../ground/peers/peers';
import { Database } from '../../../ground/storage/database';
import { MatchQueues } from '../../../play/log/match-queues';
import { DamagedLog } from '../../../play/log/stored-log';
import { readTournamentEvents } from './event-store';
import type { TournamentMatchRow } from './tournament.entity';

/** A tournament as it is on disk. */
export interface StoredTournament {
  readonly id: string;
  readonly tournament: Tournament;
  /** The matches that have been opened, by the ids of their pairings. */
  readonly matchIds: ReadonlyMap<number, string>;
  /** The last pairing to have had its match opened, or 0. */
  readonly lastOpened: number;
}

export type OpenedMatch = Pick<TournamentMatchRow, 'pairingId' | 'matchId'>;

interface Kept extends StoredTournament {
  readonly matchIds: Map<number, string>;
}

export const NO_SUCH_TOURNAMENT = refuse('no-such-tournament');
const DAMAGED = refuse('tournament-damaged');

/** Entrants and pairings, over all the tournaments in memory: some tens of megabytes. */
const MOST_ROWS = 250_000;
const ROWS_FOR_THE_REST = 50;

/**
 * The tournaments that are in memory, any of which may be dropped at any time. Reading one never waits
 * for a command, since all that is here has been committed.
 */
@Injectable()
export class TournamentCache implements OnApplicationShutdown {
  private readonly kept = new LRUCache<string, Kept>({
    maxSize: MOST_ROWS,
    sizeCalculation: ({ tournament: { entrants, pairings } }) =>
      Math.min(MOST_ROWS / 2, ROWS_FOR_THE_REST + entrants.size + pairings.length),
  });
  /** Readings and writes take turns at changing what is kept, so that neither undoes the other. */
  private readonly turns = new MatchQueues();
  /** Readings that have not begun. Whoever asks meanwhile shares one, and sees all that came before. */
  private readonly waiting = new Map<string, Promise<Checked<StoredTournament>>>();

  constructor(
    private readonly database: Database,
    private readonly peers: Peers,
  ) {}

  current(id: string): Promise<Checked<StoredTournament>> {
    const known = this.peers.mayExist ? undefined : this.kept.get(id);
    return known ? Promise.resolve(accept(known)) : this.catchUp(id);
  }

  /** Reads whatever is new on disk. */
  catchUp(id: string): Promise<Checked<StoredTournament>> {
    const reading =
      this.waiting.get(id) ??
      this.turns.run(id, () => {
        this.waiting.delete(id);
        return this.read(id);
      });
    this.waiting.set(id, reading);
    return reading;
  }

  /** Takes on what this server has just committed. */
  advance(id: string, tournament: Tournament, opened: readonly OpenedMatch[] = []): Promise<void> {
    return this.turns.run(id, () => {
      if (this.kept.has(id)) this.keep(id, this.kept.get(id), tournament, opened);
      return Promise.resolve();
    });
  }

  /** After a write that failed, and may have been committed all the same. */
  forget(id: string): Promise<unknown> {
    return this.turns.run(id, () => Promise.resolve(this.kept.delete(id)));
  }

  onApplicationShutdown(): Promise<void> {
    return this.turns.idle();
  }

  private async read(id: string): Promise<Checked<StoredTournament>> {
    const { read } = this.database;
    const known = this.kept.get(id);
    try {
      const events = await readTournamentEvents(read, id, known?.tournament.version);
      if (!known && events.length === 0) return NO_SUCH_TOURNAMENT;
      if (!known && events[0]?.type !== 'TournamentCreated')
        throw new DamagedLog('its first event does not create it');
      const tournament = known ? evolve(known.tournament, events) : replay(events);
      // After the events, or a pairing could be seen to have been played with no match.
      const opened = await read.query<OpenedMatch[]>(
        `SELECT pairing_id AS "pairingId", match_id AS "matchId" FROM tournament_matches
         WHERE tournament_id = $1 AND pairing_id > $2 ORDER BY pairing_id`,
        [id, known?.lastOpened ?? 0],
      );
      return accept(this.keep(id, known, tournament, opened));
    } catch (error) {
      if (!(error instanceof DamagedLog)) throw error;
      logFault(`tournament ${id}`, error);
      this.kept.delete(id);
      return DAMAGED;
    }
  }

  private keep(
    id: string,
    known: Kept | undefined,
    tournament: Tournament,
    opened: readonly OpenedMatch[],
  ): Kept {
    const matchIds = known?.matchIds ?? new Map<number, string>();
    for (const { pairingId, matchId } of opened) matchIds.set(pairingId, matchId);
    const kept = {
      id,
      tournament:
        known && known.tournament.version > tournament.version ? known.tournament : tournament,
      matchIds,
      lastOpened: Math.max(known?.lastOpened ?? 0, opened.at(-1)?.pairingId ?? 0),
    };
    this.kept.set(id, kept);
    return kept;
  }
}
