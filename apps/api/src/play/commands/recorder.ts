import type { Actor, Context, Match, MatchEvent } from '@battleship/engine';
import { MatchLog } from '@battleship/engine';
import { Inject, Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { EventRow } from '../../ground/storage/event.entity';
import { Searches } from '../ai/searches';
import { appendEvents, toRows } from '../log/event-store';
import { causeOf } from '../log/stored-log';
import { Presence } from '../presence';
import { project, storeFirstRows } from '../read-models/read-models';
import { Contexts, SYSTEM } from './contexts';

/** Some events on their way into a log, inside the transaction that stores them. */
export interface Entry {
  readonly manager: EntityManager;
  readonly matchId: string;
  readonly actor: Actor;
  readonly before: MatchLog;
  readonly events: readonly MatchEvent[];
  readonly after: MatchLog;
}

/** The same, once they and the match's own rows have been written. */
export interface StoredEntry extends Entry {
  /** The players for whom the result of this match may have changed. */
  readonly newResultsFor: readonly string[];
  /** Whether a player is connected to this match, or to another that is named, on any server. */
  readonly hasItOpen: (playerId: string, matchId?: string) => Promise<boolean>;
  /** Opens another match in the same transaction. It is made known with this one. */
  readonly open: (
    id: string,
    opening: (context: Context) => Promise<MatchEvent[]>,
  ) => Promise<void>;
}

/** Adds what only the database knows to events that are not stored yet, or refuses by throwing. */
export type Amendment = (entry: Entry) => Promise<readonly MatchEvent[]>;

/** Writes what follows from events that have just been stored: rows, or a task for after the commit. */
export type Projection = (entry: StoredEntry) => Promise<void>;

/**
 * A projection that is told once of all that is stored together, such as a tournament's new matches. It is
 * for what follows from every opening, since on a busy server a write takes as long as it has statements.
 */
export type JointProjection = (manager: EntityManager, entries: readonly Entry[]) => Promise<void>;

/** A feature's part in storing events. */
export interface Recording {
  readonly amendments?: readonly Amendment[];
  readonly projections?: readonly Projection[];
  readonly jointProjections?: readonly JointProjection[];
}

/** The token under which the roof provides every feature's `Recording`. */
export const RECORDINGS = Symbol('recordings');

/** How some events came about. */
export interface Execution {
  /** A command is applied at most once for each actor and command id. */
  readonly commandId?: string;
  /** A write that stands or falls with the command's events. It refuses by throwing `Refused`. */
  readonly alongside?: (manager: EntityManager, match: Match, before: Match) => Promise<void>;
  /** The member of staff who is behind it, and is recorded as its actor. */
  readonly staffId?: string;
}

export interface Recorded {
  readonly log: MatchLog;
  /** The matches that projections have opened, by id. */
  readonly opened: ReadonlyMap<string, MatchLog>;
}

/**
 * Stores events together with all that follows from them. A plain shot does not come this way, and so
 * sets none of that going: see `leavesRowsAlone`.
 */
@Injectable()
export class Recorder {
  private readonly amendments: readonly Amendment[];
  private readonly projections: readonly Projection[];
  private readonly jointProjections: readonly JointProjection[];

  constructor(
    @Inject(RECORDINGS) recordings: readonly Recording[],
    private readonly contexts: Contexts,
    private readonly presence: Presence,
  ) {
    this.amendments = recordings.flatMap(({ amendments = [] }) => amendments);
    this.projections = recordings.flatMap(({ projections = [] }) => projections);
    this.jointProjections = recordings.flatMap(({ jointProjections = [] }) => jointProjections);
  }

  /** Part of a write. A match that a projection opens may need `searches` to deal a fleet. */
  async record(
    decided: Omit<Entry, 'after'>,
    execution: Execution = {},
    searches?: Searches,
  ): Promise<Recorded> {
    const entry = await this.amended(decided);
    const { manager, matchId, actor, before, events, after } = entry;
    await appendEvents(manager, matchId, events, causeOf(actor, execution));
    const newResultsFor = await project(manager, matchId, before.match, after.match);
    await execution.alongside?.(manager, after.match, before.match);
    for (const projection of this.jointProjections) await projection(manager, [entry]);
    return { log: after, opened: await this.follow(entry, newResultsFor, searches) };
  }

  /** Part of a write: records the first events of a new log. */
  async begin(
    manager: EntityManager,
    matchId: string,
    actor: Actor,
    events: readonly MatchEvent[],
  ): Promise<MatchLog> {
    return (await this.record({ manager, matchId, actor, before: MatchLog.EMPTY, events })).log;
  }

  /** The same for several that the server opens, with one statement for each of their own tables. */
  async beginAll(
    manager: EntityManager,
    logs: ReadonlyMap<string, readonly MatchEvent[]>,
  ): Promise<void> {
    const entries: Entry[] = [];
    for (const [matchId, events] of logs)
      entries.push(
        await this.amended({ manager, matchId, actor: SYSTEM, before: MatchLog.EMPTY, events }),
      );
    const rows = entries.flatMap(({ matchId, events }) => toRows(matchId, events, causeOf(SYSTEM)));
    await manager.insert(EventRow, rows);
    await storeFirstRows(manager, entries);
    for (const projection of this.jointProjections) await projection(manager, entries);
    for (const entry of entries) await this.follow(entry, []);
  }

  /** Runs the projections. */
  private async follow(
    entry: Entry,
    newResultsFor: readonly string[],
    searches?: Searches,
  ): Promise<Recorded['opened']> {
    const { manager, matchId } = entry;
    const opened = new Map<string, MatchLog>();
    const open: StoredEntry['open'] = async (id, opening) => {
      const first = await opening(this.contexts.of(id, MatchLog.EMPTY, SYSTEM, searches));
      opened.set(id, await this.begin(manager, id, SYSTEM, first));
    };
    const hasItOpen: StoredEntry['hasItOpen'] = (id, which = matchId) =>
      this.presence.hasOpen(which, id);
    const stored = { ...entry, newResultsFor, hasItOpen, open };
    for (const projection of this.projections) await projection(stored);
    return opened;
  }

  private async amended(decided: Omit<Entry, 'after'>): Promise<Entry> {
    let entry: Entry = { ...decided, after: decided.before.append(decided.events) };
    for (const amend of this.amendments) {
      const events = await amend(entry);
      if (events !== entry.events) entry = { ...entry, events, after: entry.before.append(events) };
    }
    return entry;
  }
}
