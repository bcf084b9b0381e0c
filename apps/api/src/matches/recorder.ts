import type { MatchEvent, MatchLog } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { appendEvents } from './event-store';
import { project } from './read-models';
import type { Cause } from './stored-log';

/** Some events on their way into a log, inside the transaction that stores them. */
export interface Entry {
  readonly manager: EntityManager;
  readonly matchId: string;
  readonly before: MatchLog;
  readonly events: readonly MatchEvent[];
  readonly after: MatchLog;
}

/** Adds what only the database knows to events that are not stored yet, or refuses by throwing. */
export type Amendment = (entry: Entry) => Promise<readonly MatchEvent[]>;

/** Writes what follows from events that have just been stored. */
export type Projection = (entry: Entry) => Promise<void>;

/**
 * Stores events together with all that follows from them, which features register here. A plain shot
 * does not come this way, and so sets none of that going: see `leavesRowsAlone`.
 */
@Injectable()
export class Recorder {
  private readonly amendments: Amendment[] = [];
  private readonly projections: Projection[] = [];

  addAmendment(amendment: Amendment): void {
    this.amendments.push(amendment);
  }

  addProjection(projection: Projection): void {
    this.projections.push(projection);
  }

  /** Part of a write. Returns the longer log. */
  async record(
    manager: EntityManager,
    matchId: string,
    before: MatchLog,
    decided: readonly MatchEvent[],
    cause: Cause,
  ): Promise<MatchLog> {
    let entry: Entry = { manager, matchId, before, events: decided, after: before.append(decided) };
    for (const amend of this.amendments) {
      const events = await amend(entry);
      if (events !== entry.events) entry = { ...entry, events, after: before.append(events) };
    }
    await appendEvents(manager, matchId, entry.events, cause);
    await project(manager, matchId, before.match, entry.after.match);
    for (const projection of this.projections) await projection(entry);
    return entry.after;
  }
}
