import type { MatchPosition, MatchSummary, ShownMatch } from '@battleship/contracts';
import { Match, redact, type HuntLink } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { logFault } from '../../ground/log';
import { Database } from '../../ground/storage/database';
import { Embargo, type ReaderId } from '../../play/embargo';
import { readEvents, readHeads } from '../../play/log/event-store';
import { MatchQueues } from '../../play/log/match-queues';
import { DamagedLog, StoredLog } from '../../play/log/stored-log';
import { positionOf } from './position-of';

/** Each is about a kilobyte for a duel. */
const KEPT_POSITIONS = 5000;
const KEPT_LOGS = 200;

interface Known {
  readonly version: number;
  /** A damaged log has none. */
  readonly position: MatchPosition | null;
  readonly hunt: HuntLink | null;
}

/**
 * Matches as an onlooker sees them, for lists. It reads the logs by itself, so that paging through a
 * history pushes nothing out of `MatchCache` and waits in no match's queue. Events are redacted as
 * they are read: no hidden ship is ever held here. As it goes round `MatchesService`, it holds a
 * hunt's `Embargo` itself, in the same way.
 */
@Injectable()
export class Positions {
  private readonly queues = new MatchQueues();
  /** By match id. */
  private readonly known = new LRUCache<string, Known>({ max: KEPT_POSITIONS });
  /** Those of unfinished matches, so that a shot costs only its own events. */
  private readonly logs = new LRUCache<string, StoredLog>({ max: KEPT_LOGS });

  constructor(
    private readonly database: Database,
    private readonly embargo: Embargo,
  ) {}

  /**
   * By match id, without those that the reader may not see. One log is read at a time, so that other
   * work gets its turn in between.
   */
  async of(
    matchIds: readonly string[],
    readerId: ReaderId = null,
  ): Promise<Map<string, MatchPosition | null>> {
    const positions = new Map<string, MatchPosition | null>();
    for (const { id, version } of await readHeads(this.database.read, matchIds)) {
      const { position, hunt } = await this.queues.run(id, () => this.atLeast(id, version));
      if (!(await this.embargo.check(id, hunt, readerId))) positions.set(id, position);
    }
    return positions;
  }

  async addTo(matches: readonly MatchSummary[]): Promise<ShownMatch[]> {
    const positions = await this.of(matches.map(({ id }) => id));
    return matches.map((match) => ({ ...match, position: positions.get(match.id) ?? null }));
  }

  private async atLeast(id: string, version: number): Promise<Known> {
    const known = this.known.get(id);
    if (known && known.version >= version) return known;
    const match = await this.catchUp(id).catch((error: unknown) => {
      if (!(error instanceof DamagedLog)) throw error;
      logFault(`match ${id}`, error);
      return null;
    });
    const latest = { version, position: match && positionOf(match), hunt: match?.hunt ?? null };
    this.known.set(id, latest);
    return latest;
  }

  private async catchUp(id: string): Promise<Match> {
    const seen = this.logs.get(id) ?? new StoredLog();
    const stored = await readEvents(this.database.read, id, seen.log.version);
    seen.add(
      stored.map((entry) => ({
        ...entry,
        event: redact(entry.event, 'onlooker', Match.EMPTY),
        commandId: null,
      })),
    );
    if (seen.log.match.outcome) this.logs.delete(id);
    else this.logs.set(id, seen);
    return seen.log.match;
  }
}
