import { accept, type Checked, type Fits } from '@battleship/engine';
import type {
  Tournament,
  TournamentActor,
  TournamentCommand,
  TournamentContext,
} from '@battleship/tournament';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../../../ground/clock';
import { Database } from '../../../ground/storage/database';
import { Tasks } from '../../../ground/tasks/tasks';
import { Availability } from '../../../ground/uptime/availability';
import { causeOf } from '../../../play/log/stored-log';
import { QUEUED_AT_ONCE, readQueue, takeFromQueue } from '../log/command-queue';
import { appendTournamentEvents } from '../log/event-store';
import { project } from '../log/read-models';
import { TournamentCache, type StoredTournament } from '../log/tournament-cache';
import { Overtaken, TournamentTurns, type WriteInTurn } from '../log/tournament-turns';
import { followedBy, noChange, type Change } from './change';
import { CLOSE, closingsIn, scheduleFollowUps } from './follow-ups';
import { SwissThread } from './swiss-thread';

export const SERVER: TournamentActor = { kind: 'system' };

export interface Execution {
  /**
   * A write that stands or falls with the command's events, and refuses by throwing `Refused`. It is made
   * even if the command is accepted with none, in which case `after` is `before`.
   */
  readonly alongside?: (
    manager: EntityManager,
    after: Tournament,
    before: Tournament,
  ) => Promise<unknown>;
  /** The member of staff who is behind it, and is recorded as its actor. */
  readonly staffId?: string;
  /** For a command that changes the rules. */
  readonly fits?: Fits;
}

/** Where a tournament's commands become events: decided in turn, stored, and only then made known. */
@Injectable()
export class Tournaments {
  constructor(
    private readonly database: Database,
    private readonly cache: TournamentCache,
    private readonly turns: TournamentTurns,
    private readonly swiss: SwissThread,
    private readonly tasks: Tasks,
    private readonly availability: Availability,
    private readonly clock: Clock,
  ) {}

  /** As it is on disk. */
  inspect(id: string): Promise<Checked<StoredTournament>> {
    return this.cache.current(id);
  }

  /**
   * Several commands are applied together, or none is. The first step of ending any matches that they cut
   * short is taken before this returns.
   */
  async execute(
    id: string,
    actor: TournamentActor,
    commands: TournamentCommand | TournamentCommand[],
    execution: Execution = {},
  ): Promise<Checked<Tournament>> {
    const changed = await this.swiss.supplying(id, async (matchings) => {
      const caughtUp = await this.takeQueued(id);
      if (!caughtUp.ok) return caughtUp;
      return this.turns.take(id, async ({ tournament: before }, write) => {
        const { fits, alongside } = execution;
        const context = { ...this.contextOf(actor), fits, pairSwiss: matchings(before) };
        let change = noChange(id, before);
        for (const command of [commands].flat()) {
          const next = followedBy(change, command, context);
          if (!next.ok) return next;
          change = next.value;
        }
        if (change.events.length > 0 || alongside)
          await this.commit(change, causeOf(actor, execution).actor, write, alongside);
        return accept(change);
      });
    });
    if (!changed.ok) return changed;
    for (const subject of closingsIn(changed.value).keys())
      await this.tasks.runOnce(CLOSE, subject);
    return accept(changed.value.after);
  }

  /** Applies all that other writes have left for it with `queueCommand`, such as results. */
  async takeQueued(id: string): Promise<Checked<null>> {
    for (;;) {
      const taken = await this.turns.take(id, (stored, write) => this.takeBatch(stored, write));
      if (!taken.ok) return taken;
      if (taken.value < QUEUED_AT_ONCE) return accept(null);
    }
  }

  private async takeBatch(
    { id, tournament }: StoredTournament,
    write: WriteInTurn,
  ): Promise<Checked<number>> {
    const queued = await readQueue(this.database.read, id);
    if (queued.ids.length === 0) return accept(0);
    const context = this.contextOf(SERVER);
    let change = noChange(id, tournament);
    for (const command of queued.commands) {
      const next = followedBy(change, command, context);
      if (next.ok) change = next.value;
    }
    await this.commit(change, causeOf(SERVER).actor, write, async (manager) => {
      if (!(await takeFromQueue(manager, queued))) throw new Overtaken();
    });
    return accept(queued.ids.length);
  }

  private async commit(
    change: Change,
    actor: string,
    write: WriteInTurn,
    alongside: Execution['alongside'],
  ): Promise<void> {
    const { id, before, events, after } = change;
    await write(async (manager) => {
      if (events.length > 0) {
        await appendTournamentEvents(manager, id, events, actor);
        await project(manager, id, before, after);
        await scheduleFollowUps(manager, change, this.availability);
      }
      await alongside?.(manager, after, before);
    });
    await this.cache.advance(id, after);
  }

  private contextOf(actor: TournamentActor): TournamentContext {
    return { actor, now: this.clock.now(), uptime: this.availability };
  }
}
