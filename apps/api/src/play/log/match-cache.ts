import { accept, refuse, type MatchLog, type Checked } from '@battleship/engine';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Subject, type Observable } from 'rxjs';
import { logFault } from '../../ground/log';
import { Peers } from '../../ground/peers/peers';
import { Database } from '../../ground/storage/database';
import { readEvents } from './event-store';
import { MatchQueues } from './match-queues';
import { DamagedLog, StoredLog } from './stored-log';

/** A log as it now is on disk. What is past version `after` is new to this server. */
export interface Commit {
  readonly matchId: string;
  readonly log: MatchLog;
  readonly after: number;
  /** This server wrote it, rather than found it. */
  readonly isOwn: boolean;
}

const UNFINISHED_MATCHES = 5000;
/** Enough for the players to ask for a rematch or a replay. */
const FINISHED_MATCHES = 200;

export const NO_SUCH_MATCH = refuse('no-such-match');
const DAMAGED = refuse('match-damaged');

/** The logs that are in memory. Work on one match takes turns, and any log may be dropped at any time. */
@Injectable()
export class MatchCache implements OnApplicationShutdown {
  private readonly queues = new MatchQueues();
  private readonly unfinished = new LRUCache<string, StoredLog>({ max: UNFINISHED_MATCHES });
  private readonly finished = new LRUCache<string, StoredLog>({ max: FINISHED_MATCHES });
  private readonly commits = new Subject<Commit>();
  readonly commits$: Observable<Commit> = this.commits;

  constructor(
    private readonly database: Database,
    private readonly peers: Peers,
  ) {}

  get size(): number {
    return this.unfinished.size + this.finished.size;
  }

  /** Lends out a log that another server may have added to since. */
  withCached<T>(
    matchId: string,
    work: (stored: StoredLog) => Checked<T> | Promise<Checked<T>>,
    catchesUp = false,
  ): Promise<Checked<T>> {
    return this.queues.run(matchId, async () => {
      const stored = this.unfinished.get(matchId) ?? this.finished.get(matchId) ?? new StoredLog();
      try {
        if (catchesUp || stored.mayBeBehind) await this.catchUp(matchId, stored);
        if (stored.log.version === 0) return NO_SUCH_MATCH;
        return await work(stored);
      } catch (error) {
        if (!(error instanceof DamagedLog)) throw error;
        logFault(`match ${matchId}`, error);
        return DAMAGED;
      } finally {
        this.keep(matchId, stored);
      }
    });
  }

  /** Lends out a log as it is on disk. */
  withCurrent<T>(
    matchId: string,
    work: (stored: StoredLog) => Checked<T> | Promise<Checked<T>>,
  ): Promise<Checked<T>> {
    return this.withCached(matchId, work, this.peers.mayExist);
  }

  /** For work that has the log on loan. Returns whether there was anything new. */
  async catchUp(matchId: string, stored: StoredLog): Promise<boolean> {
    const after = stored.log.version;
    stored.add(await readEvents(this.database.read, matchId, after));
    if (stored.log.version === after) return false;
    if (after > 0) this.commits.next({ matchId, log: stored.log, after, isOwn: false });
    return true;
  }

  /** Makes a match's watchers and timers look at its log again, after another server's write. */
  async refresh(matchId: string): Promise<void> {
    await this.withCurrent(matchId, ({ log }) => {
      // A log that was read afresh has told nobody of its events.
      this.commits.next({ matchId, log, after: log.version, isOwn: false });
      return accept(null);
    });
  }

  /** Makes known, here and on the other servers, what this one has committed. */
  publish(matchId: string, log: MatchLog, after: number): void {
    this.commits.next({ matchId, log, after, isOwn: true });
    this.peers.tell('commit', { matchId });
  }

  onApplicationShutdown(): Promise<void> {
    return this.queues.idle();
  }

  private keep(matchId: string, stored: StoredLog): void {
    if (stored.log.version === 0) return;
    const isOver = stored.log.match.outcome !== null;
    (isOver ? this.finished : this.unfinished).set(matchId, stored);
    (isOver ? this.unfinished : this.finished).delete(matchId);
  }
}
