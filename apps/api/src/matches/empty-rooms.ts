import { isEmptyRoom } from '@battleship/engine';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { z } from 'zod';
import { Peers } from '../peers/peers';
import { Clock } from '../server/clock';
import { Database } from '../storage/database';
import { TaskKind, type Appointment } from '../tasks/task-kind';
import { Tasks, type Task } from '../tasks/tasks';
import { SYSTEM } from './contexts';
import { MatchesService } from './matches.service';
import { Presence } from './presence';
import { Recorder, type Entry } from './recorder';

const BETWEEN_LOOKS_MS = 30 * 60 * 1000;
const VOUCH_EVERY_MS = 60_000;
const lookSchema = z.object({ wasUnwatched: z.boolean() });
type Look = z.infer<typeof lookSchema>;
const LOOK = new TaskKind('empty-room', lookSchema);

/**
 * Closes a party's lobby that has no person in it, and no screen that shows it. That takes two looks
 * in a row, so that a screen which is only reloading, or coming back after a restart, keeps its room.
 */
@Injectable()
export class EmptyRooms implements OnModuleInit {
  private vouchedAt = 0;

  constructor(
    private readonly matches: MatchesService,
    private readonly recorder: Recorder,
    private readonly tasks: Tasks,
    private readonly presence: Presence,
    private readonly database: Database,
    private readonly peers: Peers,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.recorder.addProjection((entry) => this.follow(entry));
    this.tasks.register(LOOK, (task) => this.look(task));
    this.peers.onHeartbeat(() => this.vouch());
  }

  /** Any server may take a look, and knows only its own watchers, so each speaks up for those. */
  private async vouch(): Promise<void> {
    if (this.clock.now() - this.vouchedAt < VOUCH_EVERY_MS) return;
    this.vouchedAt = this.clock.now();
    for (const { subject, data } of await LOOK.scheduled(this.database.read)) {
      if (data.wasUnwatched && this.presence.watchersOf(subject).size > 0)
        await this.database.write((manager) =>
          LOOK.schedule(manager, subject, this.nextLook(false)),
        );
    }
  }

  private async follow({ manager, matchId, before, after }: Entry): Promise<void> {
    if (isEmptyRoom(after.match)) await LOOK.schedule(manager, matchId, this.nextLook(false));
    else if (isEmptyRoom(before.match)) await LOOK.cancel(manager, matchId);
  }

  private async look({ subject: matchId, data }: Task<Look>): Promise<Appointment<Look> | null> {
    const isUnwatched = this.presence.watchersOf(matchId).size === 0;
    if (!isUnwatched || !data.wasUnwatched) return this.nextLook(isUnwatched);
    await this.matches.execute(matchId, SYSTEM, { type: 'closeIfEmpty' });
    return null;
  }

  private nextLook(wasUnwatched: boolean): Appointment<Look> {
    return { dueAt: this.clock.now() + BETWEEN_LOOKS_MS, data: { wasUnwatched } };
  }
}
