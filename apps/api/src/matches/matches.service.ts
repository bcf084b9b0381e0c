import type { CreatedMatch, JoinedMatch } from '@battleship/contracts';
import {
  accept,
  decide,
  MatchLog,
  openMatch,
  openRematch,
  randomId,
  refuse,
  type Actor,
  type Command,
  type Context,
  type MatchEvent,
  type MatchRequest,
  type Result,
} from '@battleship/engine';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Subject, type Observable } from 'rxjs';
import type { EntityManager } from 'typeorm';
import { Clock } from '../server/clock';
import { secureRandom } from '../server/secure-random';
import { Database } from '../storage/database';
import { isDuplicateKey } from '../storage/duplicate-key';
import { appendEvents, readEvents } from './event-store';
import { MatchQueues } from './match-queues';
import { Presence } from './presence';
import { project } from './read-models';
import { claimRoomCode, matchIdForCode, moveRoomCode } from './room-codes';
import { causeOf, StoredLog, type Cause } from './stored-log';

/** Some events that are now on disk: those of `log` past version `after`. */
export interface Commit {
  readonly matchId: string;
  readonly log: MatchLog;
  readonly after: number;
}

export interface Applied {
  /** The last version that the command wrote. */
  readonly version: number;
  readonly log: MatchLog;
}

export const SYSTEM: Actor = { kind: 'system' };

const CACHED_MATCHES = 4000;
export const NO_SUCH_MATCH = refuse('no-such-match', 'There is no such match. Check the link.');

/** Where commands become events: decided in turn for each match, stored, and only then made known. */
@Injectable()
export class MatchesService implements OnApplicationShutdown {
  private readonly queues = new MatchQueues();
  private readonly cache = new LRUCache<string, StoredLog>({ max: CACHED_MATCHES });
  private readonly commits = new Subject<Commit>();
  readonly commits$: Observable<Commit> = this.commits;

  constructor(
    private readonly database: Database,
    private readonly presence: Presence,
    private readonly clock: Clock,
  ) {}

  async create(request: MatchRequest, playerId: string): Promise<Result<CreatedMatch>> {
    const id = randomId(secureRandom);
    const actor: Actor = { kind: 'player', playerId };
    const opened = openMatch(request, this.context(id, MatchLog.EMPTY, actor));
    if (!opened.ok) return opened;
    return this.database.write(async (manager) => {
      const { match } = await this.append(
        manager,
        id,
        MatchLog.EMPTY,
        opened.value,
        causeOf(actor),
      );
      const code = await claimRoomCode(manager, id, match.format);
      return accept({ id, code, seat: match.captainOf(playerId)?.seat ?? null });
    });
  }

  async join(code: string, playerId: string): Promise<Result<JoinedMatch>> {
    const id = await matchIdForCode(this.database.read, code);
    if (id === null)
      return refuse('no-such-code', 'No match has that code. Check it and try again.');
    const joined = await this.execute(id, { kind: 'player', playerId }, { type: 'join' });
    if (!joined.ok) return joined;
    const seat = joined.value.log.match.captainOf(playerId)?.seat;
    if (seat === undefined) throw new Error('A player who joined has no seat.');
    return accept({ id, seat });
  }

  /** Looks at a match between two commands, so that nothing is committed meanwhile. */
  inspect<T>(matchId: string, look: (log: MatchLog) => Result<T>): Promise<Result<T>> {
    return this.withMatch(matchId, ({ log }) => look(log));
  }

  /** Applies a command at most once for each actor and command id. */
  execute(
    matchId: string,
    actor: Actor,
    command: Command,
    commandId?: string,
  ): Promise<Result<Applied>> {
    return this.withMatch(matchId, (stored) =>
      this.apply(matchId, stored, actor, command, commandId),
    );
  }

  /**
   * Lets a watcher in, and gives them a look at the log. If the match was waiting for them its clock
   * starts afresh in the same turn of the queue, before any timer can notice the old deadline.
   */
  attend(
    matchId: string,
    enter: (log: MatchLog) => Result<{ resumes: boolean }>,
  ): Promise<Result<MatchLog>> {
    return this.withMatch(matchId, async (stored) => {
      const entered = enter(stored.log);
      if (!entered.ok) return entered;
      if (entered.value.resumes) await this.apply(matchId, stored, SYSTEM, { type: 'resume' });
      return accept(stored.log);
    });
  }

  onApplicationShutdown(): Promise<void> {
    return this.queues.idle();
  }

  private withMatch<T>(
    matchId: string,
    work: (stored: StoredLog) => Result<T> | Promise<Result<T>>,
  ): Promise<Result<T>> {
    return this.queues.run(matchId, async () => {
      const stored = this.cache.get(matchId) ?? new StoredLog();
      if (stored.log.version === 0) await this.catchUp(matchId, stored);
      if (stored.log.version === 0) return NO_SUCH_MATCH;
      this.cache.set(matchId, stored);
      return work(stored);
    });
  }

  private async catchUp(matchId: string, stored: StoredLog): Promise<void> {
    stored.add(await readEvents(this.database.read, matchId, stored.log.version));
  }

  private async apply(
    matchId: string,
    stored: StoredLog,
    actor: Actor,
    command: Command,
    commandId?: string,
  ): Promise<Result<Applied>> {
    const { log } = stored;
    const cause = causeOf(actor, commandId);
    const repeated = stored.versionWrittenBy(cause);
    if (repeated !== undefined) return accept({ version: repeated, log });

    const context = this.context(matchId, log, actor);
    const decided = decide(log.match, command, context);
    if (!decided.ok) return decided;
    const events = decided.value;
    if (events.length === 0) return accept({ version: log.version, log });

    try {
      await this.database.write(async (manager) => {
        const next = await this.append(manager, matchId, log, events, cause);
        await this.followRematch(manager, matchId, next, events);
      });
    } catch (error) {
      if (isDuplicateKey(error)) await this.catchUp(matchId, stored);
      if (stored.log === log) throw error;
      // Somebody else wrote that version first: decide again on what they left.
      this.commits.next({ matchId, log: stored.log, after: log.version });
      return this.apply(matchId, stored, actor, command, commandId);
    }
    stored.add(events.map((event) => ({ event, ...cause })));
    this.commits.next({ matchId, log: stored.log, after: log.version });
    return accept({ version: stored.log.version, log: stored.log });
  }

  private async append(
    manager: EntityManager,
    matchId: string,
    log: MatchLog,
    events: readonly MatchEvent[],
    cause: Cause,
  ): Promise<MatchLog> {
    const next = log.append(events);
    await appendEvents(
      manager,
      matchId,
      events.map((event) => ({ event, ...cause })),
    );
    await project(manager, matchId, log.match, next.match);
    return next;
  }

  /** A rematch is created in the transaction that announces it, so that no link leads nowhere. */
  private async followRematch(
    manager: EntityManager,
    matchId: string,
    { match }: MatchLog,
    events: readonly MatchEvent[],
  ): Promise<void> {
    const rematchId = events.find((event) => event.type === 'RematchStarted')?.matchId;
    if (rematchId === undefined) return;
    const context = this.context(rematchId, MatchLog.EMPTY, SYSTEM);
    await this.append(
      manager,
      rematchId,
      MatchLog.EMPTY,
      openRematch(match, matchId, context),
      causeOf(SYSTEM),
    );
    await moveRoomCode(manager, matchId, rematchId);
  }

  private context(matchId: string, { events }: MatchLog, actor: Actor): Context {
    const awaySince = this.presence.awaySince(matchId);
    return { actor, now: this.clock.now(), random: secureRandom, awaySince, log: events };
  }
}
