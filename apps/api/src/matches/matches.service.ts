import { hideFleet } from '@battleship/ai';
import type { CreatedMatch } from '@battleship/contracts';
import {
  accept,
  decide,
  MatchLog,
  openBranch,
  openMatch,
  randomId,
  refuse,
  type Actor,
  type BranchRequest,
  type Command,
  type Context,
  type Match,
  type MatchEvent,
  type MatchRequest,
  type PlayerActor,
  type Result,
} from '@battleship/engine';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Subject, type Observable } from 'rxjs';
import type { EntityManager } from 'typeorm';
import { withRatings } from '../records/ratings';
import { Clock } from '../server/clock';
import { Refused } from '../server/refusals';
import { secureRandom } from '../server/secure-random';
import { Database } from '../storage/database';
import { isDuplicateKey } from '../storage/duplicate-key';
import { appendEvents, readEvents } from './event-store';
import { MatchQueues } from './match-queues';
import { Presence } from './presence';
import { project } from './read-models';
import { carryOver, rematchOpening } from './rematches';
import { claimRoomCode } from './room-codes';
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

export interface Execution {
  /** A command is applied at most once for each actor and command id. */
  readonly commandId?: string;
  /** A write that stands or falls with the command's events. It refuses by throwing `Refused`. */
  readonly alongside?: (manager: EntityManager, match: Match, before: Match) => Promise<void>;
  /** The member of staff who is behind it, and is recorded as its actor. */
  readonly staffId?: string;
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

  async create(request: MatchRequest, host: PlayerActor): Promise<Result<CreatedMatch>> {
    const id = randomId(secureRandom);
    const opened = openMatch(request, this.context(id, MatchLog.EMPTY, host));
    if (!opened.ok) return opened;
    return this.database.write(async (manager) => {
      const { match } = await this.append(manager, id, MatchLog.EMPTY, opened.value, causeOf(host));
      const code = await claimRoomCode(manager, id, match.format);
      return accept({ id, code, seat: match.captainOf(host.playerId)?.seat ?? null });
    });
  }

  /** Opens a duel with both seats taken, in one write, and gives its id. */
  async pair(
    request: MatchRequest,
    host: PlayerActor,
    rival: PlayerActor,
  ): Promise<Result<string>> {
    const id = randomId(secureRandom);
    const opened = openMatch(request, this.context(id, MatchLog.EMPTY, host));
    if (!opened.ok) return opened;
    const lobby = MatchLog.of(opened.value);
    const joined = decide(lobby.match, { type: 'join' }, this.context(id, lobby, rival));
    if (!joined.ok) return joined;
    return accept(await this.begin(id, [...opened.value, ...joined.value], SYSTEM));
  }

  /** Opens a match against the AI that goes on from the middle of a finished one, and gives its id. */
  async branch(fromId: string, request: BranchRequest, host: PlayerActor): Promise<Result<string>> {
    const id = randomId(secureRandom);
    const opened = await this.inspect(fromId, (log) =>
      openBranch(log, fromId, request, this.context(id, MatchLog.EMPTY, host)),
    );
    return opened.ok ? accept(await this.begin(id, opened.value, host)) : opened;
  }

  /** Looks at a match between two commands, so that nothing is committed meanwhile. */
  inspect<T>(matchId: string, look: (log: MatchLog) => Result<T>): Promise<Result<T>> {
    return this.withMatch(matchId, ({ log }) => look(log));
  }

  execute(
    matchId: string,
    actor: Actor,
    command: Command,
    execution: Execution = {},
  ): Promise<Result<Applied>> {
    return this.withMatch(matchId, (stored) =>
      this.apply(matchId, stored, actor, command, execution),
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

  private async begin(id: string, events: readonly MatchEvent[], actor: Actor): Promise<string> {
    await this.database.write((manager) =>
      this.append(manager, id, MatchLog.EMPTY, events, causeOf(actor)),
    );
    return id;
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
    execution: Execution = {},
  ): Promise<Result<Applied>> {
    const { log } = stored;
    const cause = causeOf(actor, execution);
    const repeated = stored.versionWrittenBy(cause);
    if (repeated !== undefined) return accept({ version: repeated, log });

    const context = this.context(matchId, log, actor);
    const decided = decide(log.match, command, context);
    if (!decided.ok) return decided;
    if (decided.value.length === 0) return accept({ version: log.version, log });

    let written: { events: readonly MatchEvent[]; rematch: Commit | null };
    try {
      written = await this.database.write(async (manager) => {
        const events = await withRatings(manager, log, decided.value);
        const { match } = await this.append(manager, matchId, log, events, cause);
        await execution.alongside?.(manager, match, log.match);
        return { events, rematch: await this.followRematch(manager, matchId, match, events) };
      });
    } catch (error) {
      if (error instanceof Refused) return error.refusal;
      if (isDuplicateKey(error)) await this.catchUp(matchId, stored);
      if (stored.log === log) throw error;
      // Somebody else wrote that version first: decide again on what they left.
      this.commits.next({ matchId, log: stored.log, after: log.version });
      return this.apply(matchId, stored, actor, command, execution);
    }
    stored.add(written.events.map((event) => ({ event, ...cause })));
    this.commits.next({ matchId, log: stored.log, after: log.version });
    if (written.rematch) this.commits.next(written.rematch);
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
    match: Match,
    events: readonly MatchEvent[],
  ): Promise<Commit | null> {
    const id = events.find((event) => event.type === 'RematchStarted')?.matchId;
    if (id === undefined) return null;
    const opening = await rematchOpening(
      manager,
      matchId,
      match,
      this.context(id, MatchLog.EMPTY, SYSTEM),
    );
    const log = await this.append(manager, id, MatchLog.EMPTY, opening, causeOf(SYSTEM));
    await carryOver(manager, matchId, id);
    return { matchId: id, log, after: 0 };
  }

  private context(matchId: string, { events }: MatchLog, actor: Actor): Context {
    const awaySince = this.presence.awaySince(matchId);
    return {
      actor,
      now: this.clock.now(),
      random: secureRandom,
      awaySince,
      hideFleet,
      log: events,
    };
  }
}
