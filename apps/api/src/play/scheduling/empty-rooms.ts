import { isEmptyRoom } from '@battleship/engine';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { z } from 'zod';
import { Clock } from '../../ground/clock';
import { Peers } from '../../ground/peers/peers';
import { Database } from '../../ground/storage/database';
import { TaskKind, type Appointment } from '../../ground/tasks/task-kind';
import { Tasks, type Task } from '../../ground/tasks/tasks';
import { SYSTEM } from '../commands/contexts';
import { MatchesService } from '../commands/matches.service';
import type { Entry } from '../commands/recorder';
import { Presence } from '../presence';

const BETWEEN_LOOKS_MS = 30 * 60 * 1000;
const VOUCH_EVERY_MS = 60_000;
const lookSchema = z.object({ wasUnwatched: z.boolean() });
type Look = z.infer<typeof lookSchema>;
const LOOK = new TaskKind('empty-room', lookSchema);

function nextLook(now: number, wasUnwatched: boolean): Appointment<Look> {
  return { dueAt: now + BETWEEN_LOOKS_MS, data: { wasUnwatched } };
}

export async function scheduleLookAtEmptyRoom(entry: Entry): Promise<void> {
  const { manager, matchId, before, after } = entry;
  if (isEmptyRoom(after.match))
    await LOOK.schedule(manager, matchId, nextLook(after.match.updatedAt, false));
  else if (isEmptyRoom(before.match)) await LOOK.cancel(manager, matchId);
}

/**
 * Closes a party's lobby that has no person in it, and no screen that shows it. That takes two looks
 * in a row, so that a screen which is only reloading, or coming back after a restart, keeps its room.
 */
@Injectable()
export class EmptyRooms implements OnModuleInit {
  private vouchedAt = 0;

  constructor(
    private readonly matches: MatchesService,
    private readonly tasks: Tasks,
    private readonly presence: Presence,
    private readonly database: Database,
    private readonly peers: Peers,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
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
          LOOK.schedule(manager, subject, nextLook(this.clock.now(), false)),
        );
    }
  }

  private async look({ subject: matchId, data }: Task<Look>): Promise<Appointment<Look> | null> {
    const isUnwatched = this.presence.watchersOf(matchId).size === 0;
    if (!isUnwatched || !data.wasUnwatched) return nextLook(this.clock.now(), isUnwatched);
    await this.matches.execute(matchId, SYSTEM, { type: 'closeIfEmpty' });
    return null;
  }
}
