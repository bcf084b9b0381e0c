import { pastMatchOf, REMEMBERED_MATCHES, type Memory, type PastMatch } from '@battleship/ai';
import type { LayoutRules } from '@battleship/engine';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { FairQueue } from '../../ground/limits/fair-queue';
import { logFault } from '../../ground/log';
import { Peers } from '../../ground/peers/peers';
import { Database } from '../../ground/storage/database';
import { MatchCache } from '../log/match-cache';
import { readLog } from '../log/read-log';
import { readPastSeats, type Occasion, type PastSeat } from './past-seats';

/** Some that the rows let through are damaged, or have another fleet of as many squares. */
const MOST_READ = 2 * REMEMBERED_MATCHES;
const KEPT_SOURCES = 20_000;

/** What has been learnt from one finished match's log, by seat and rules. */
interface Source {
  readonly lessons: Map<string, PastMatch | null>;
  /** Its log has grown since, perhaps by a rewind or a void. */
  hasChanged: boolean;
}

export interface Recollection {
  readonly memory: Memory;
  /** Whether a match that it comes from has changed since it was read. */
  readonly isStale: () => boolean;
}

const keyOf = ({ seat, finishedAt }: PastSeat, { contact, fleet }: LayoutRules): string =>
  [seat, finishedAt, contact, ...fleet.map(({ length }) => length)].join();

/**
 * Reads what a player's replays show of them. The logs go round `MatchCache`, and what each teaches is
 * kept, so that one more match means one more log to read.
 */
@Injectable()
export class PastMatches implements OnModuleInit {
  private readonly sources = new LRUCache<string, Source>({ max: KEPT_SOURCES });
  /** Logs are parsed one at a time, so that shots get their turn in between. */
  private readonly reading = new FairQueue(1);

  constructor(
    private readonly database: Database,
    private readonly cache: MatchCache,
    private readonly peers: Peers,
  ) {}

  onModuleInit(): void {
    this.cache.commits$.subscribe(({ matchId }) => this.forget(matchId));
    this.peers.on('commit', ({ matchId }) => this.forget(matchId));
  }

  /** It never fails: what cannot be read is not remembered. */
  async of(occasion: Occasion): Promise<Recollection> {
    const memory: PastMatch[] = [];
    const used: Source[] = [];
    try {
      for (const past of await readPastSeats(this.database.read, occasion, MOST_READ)) {
        if (memory.length === REMEMBERED_MATCHES) break;
        const source = this.sourceOf(past.matchId);
        const key = keyOf(past, occasion.rules);
        if (!source.lessons.has(key)) source.lessons.set(key, await this.learn(past, occasion));
        const lesson = source.lessons.get(key);
        if (!lesson) continue;
        memory.push(lesson);
        used.push(source);
      }
    } catch (error) {
      logFault('reading the admiral’s memory', error);
    }
    return { memory, isStale: () => used.some(({ hasChanged }) => hasChanged) };
  }

  private sourceOf(matchId: string): Source {
    const source = this.sources.get(matchId) ?? { lessons: new Map(), hasChanged: false };
    this.sources.set(matchId, source);
    return source;
  }

  private forget(matchId: string): void {
    const source = this.sources.peek(matchId);
    if (!source) return;
    source.hasChanged = true;
    this.sources.delete(matchId);
  }

  private learn(
    { matchId, seat }: PastSeat,
    { playerId, rules }: Occasion,
  ): Promise<PastMatch | null> {
    return this.reading.run(playerId, async () => {
      const log = await readLog(this.database.read, matchId);
      if (!log) {
        logFault(`match ${matchId}`, 'Its log is damaged, so the admiral does not remember it.');
        return null;
      }
      // It may have been voided since its rows were read.
      return log.match.isVoid ? null : pastMatchOf(log.visibleTo('onlooker'), seat, rules);
    });
  }
}
