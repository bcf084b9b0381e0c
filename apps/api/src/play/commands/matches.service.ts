import {
  accept,
  advance,
  MatchLog,
  type Actor,
  type Command,
  type Checked,
} from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { Peers } from '../../ground/peers/peers';
import { Refused } from '../../ground/refusals';
import { Database } from '../../ground/storage/database';
import { isDuplicateKey, isOutage } from '../../ground/storage/faults';
import { Dealer } from '../ai/dealer';
import type { Searches } from '../ai/searches';
import { Embargo, type ReaderId } from '../embargo';
import { toRows } from '../log/event-store';
import { MatchCache } from '../log/match-cache';
import { causeOf, type StoredLog } from '../log/stored-log';
import { AdmiralsMemory } from '../memory/admirals-memory';
import { leavesRowsAlone } from '../read-models/read-models';
import { Contexts, SYSTEM } from './contexts';
import { Recorder, type Recorded, type Execution } from './recorder';

export interface Applied {
  /** The last version that the command wrote. */
  readonly version: number;
  readonly log: MatchLog;
}

const NONE_OPENED: Recorded['opened'] = new Map();

/**
 * Where commands become events: decided in turn for each match, stored, and only then made known.
 * It is also the door to a log, at which a hunt's `Embargo` is held.
 */
@Injectable()
export class MatchesService {
  constructor(
    private readonly database: Database,
    private readonly cache: MatchCache,
    private readonly contexts: Contexts,
    private readonly recorder: Recorder,
    private readonly peers: Peers,
    private readonly dealer: Dealer,
    private readonly embargo: Embargo,
    private readonly memory: AdmiralsMemory,
  ) {}

  /**
   * Looks at a match between two commands, so that this server commits nothing meanwhile. Unless it is
   * told who is to see what it finds, it takes that to be anybody.
   */
  inspect<T>(
    matchId: string,
    look: (log: MatchLog) => Checked<T>,
    readerId: ReaderId = null,
  ): Promise<Checked<T>> {
    return this.cache.withCurrent(
      matchId,
      async ({ log }) => (await this.embargo.check(matchId, log.match.hunt, readerId)) ?? look(log),
    );
  }

  /** The same with no embargo, for the server's own work. Nothing that it finds may go into a reply. */
  consult<T>(matchId: string, look: (log: MatchLog) => Checked<T>): Promise<Checked<T>> {
    return this.cache.withCurrent(matchId, ({ log }) => look(log));
  }

  execute(
    matchId: string,
    actor: Actor,
    command: Command,
    execution: Execution = {},
  ): Promise<Checked<Applied>> {
    return this.cache.withCached(matchId, async (stored) => {
      const { match } = stored.log;
      // Even a refusal, or the version that is acknowledged, says how a match stands.
      const isOutsider = match.hunt && actor.kind === 'player' && !match.captainOf(actor.playerId);
      const refusal = isOutsider && (await this.embargo.check(matchId, match.hunt, actor.playerId));
      return refusal || this.apply(matchId, stored, actor, command, execution);
    });
  }

  /**
   * Lets a watcher in, and gives them a look at the log. If the match was waiting for them its clock
   * starts afresh in the same turn of the queue, before any timer can notice the old deadline.
   */
  attend(
    matchId: string,
    readerId: ReaderId,
    enter: (log: MatchLog, elsewhere: readonly string[]) => Checked<{ resumes: boolean }>,
  ): Promise<Checked<MatchLog>> {
    return this.cache.withCurrent(matchId, async (stored) => {
      const refusal = await this.embargo.check(matchId, stored.log.match.hunt, readerId);
      if (refusal) return refusal;
      const elsewhere = (await this.peers.attendanceOf([matchId])).get(matchId) ?? [];
      const entered = enter(stored.log, elsewhere);
      if (!entered.ok) return entered;
      if (!entered.value.resumes) return accept(stored.log);
      await this.apply(matchId, stored, SYSTEM, { type: 'resume' }).catch((error: unknown) => {
        // The match can still be seen, and every clock starts afresh when an outage ends.
        if (!isOutage(error)) throw error;
      });
      return accept(stored.log);
    });
  }

  private apply(
    matchId: string,
    stored: StoredLog,
    actor: Actor,
    command: Command,
    execution: Execution = {},
  ): Promise<Checked<Applied>> {
    return this.dealer.supplying(stored.log.match.hostId, (searches) =>
      this.attempt(matchId, stored, actor, command, execution, searches),
    );
  }

  private async attempt(
    matchId: string,
    stored: StoredLog,
    actor: Actor,
    command: Command,
    execution: Execution,
    searches: Searches,
  ): Promise<Checked<Applied>> {
    const { log } = stored;
    const again = (): Promise<Checked<Applied>> =>
      this.apply(matchId, stored, actor, command, execution);
    const cause = causeOf(actor, execution);
    const repeated = stored.versionWrittenBy(cause);
    if (repeated !== undefined) return accept({ version: repeated, log });

    // Orders wait for a captain who is there, which a server that nobody watches through cannot know.
    const elsewhere = log.match.captains.some(({ orders }) => orders)
      ? (await this.peers.attendanceOf([matchId])).get(matchId)
      : undefined;
    const context = this.contexts.of(matchId, log, actor, searches, elsewhere);
    const decided = advance(log, command, context);
    if (!decided.ok || decided.value.version === log.version) {
      // With nothing to write, no key would show that another server has moved the match on.
      if (this.peers.mayExist && (await this.cache.catchUp(matchId, stored))) return again();
      return decided.ok ? accept({ version: log.version, log }) : decided;
    }

    const next = decided.value;
    if (await this.memory.brief(searches, matchId, next.since(log.version), next.match))
      return this.attempt(matchId, stored, actor, command, execution, searches);

    let written: Recorded;
    try {
      written = await this.write(matchId, log, next, actor, execution, searches);
    } catch (error) {
      if (error instanceof Refused) return error.refusal;
      // Somebody else wrote that version first, or this commit went through and its answer was lost.
      stored.mayBeBehind = true;
      const isSafeToRepeat = isDuplicateKey(error) || cause.commandId !== null;
      if (isSafeToRepeat && (await this.cache.catchUp(matchId, stored))) return again();
      throw error;
    }
    stored.advance(written.log, cause);
    this.cache.publish(matchId, written.log, log.version);
    for (const [id, opened] of written.opened) this.cache.publish(id, opened, 0);
    return accept({ version: written.log.version, log: written.log });
  }

  private async write(
    matchId: string,
    log: MatchLog,
    next: MatchLog,
    actor: Actor,
    execution: Execution,
    searches: Searches,
  ): Promise<Recorded> {
    const events = await this.memory.ownUp(matchId, log, next);
    if (!execution.alongside && leavesRowsAlone(log.match, events, next.match)) {
      await this.database.append(toRows(matchId, events, causeOf(actor, execution)));
      return { log: next, opened: NONE_OPENED };
    }
    return this.database.write((manager) =>
      this.recorder.record({ manager, matchId, actor, before: log, events }, execution, searches),
    );
  }
}
