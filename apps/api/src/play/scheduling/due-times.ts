import { accept, dueTime } from '@battleship/engine';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { z } from 'zod';
import { Clock } from '../../ground/clock';
import { Peers } from '../../ground/peers/peers';
import { TaskKind, type Appointment } from '../../ground/tasks/task-kind';
import { Tasks } from '../../ground/tasks/tasks';
import { SYSTEM } from '../commands/contexts';
import { MatchesService } from '../commands/matches.service';
import type { JointProjection } from '../commands/recorder';
import { Presence } from '../presence';

const TICK = new TaskKind('tick', z.null());
/** So that a tick which is refused is not tried again without pause. */
const SOONEST_AGAIN_MS = 1000;

/**
 * Only a due time that has come nearer must be stored. A slow match's always is, so that one which
 * waits is not read again before there is something to do.
 */
export const storeDueTimes: JointProjection = async (manager, entries) => {
  const ticks = new Map<string, Appointment<null>>();
  for (const { matchId, before, after } of entries) {
    const [was, dueAt] = [before.version > 0 ? dueTime(before.match) : null, dueTime(after.match)];
    if (dueAt === null) {
      if (was !== null) await TICK.cancel(manager, matchId);
    } else if (was === null || dueAt < was || (after.match.isSlow && dueAt !== was)) {
      ticks.set(matchId, { dueAt, data: null });
    }
  }
  await TICK.scheduleAll(manager, ticks);
};

/**
 * Gives a match its `tick` at the engine's `dueTime`, whether or not anybody is connected. What is
 * stored may be too early, as shots and outages put it off unnoticed: the tick then stores the right one.
 */
@Injectable()
export class DueTimes implements OnModuleInit {
  constructor(
    private readonly matches: MatchesService,
    private readonly tasks: Tasks,
    private readonly presence: Presence,
    private readonly peers: Peers,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.tasks.register(TICK, ({ subject }) => this.tick(subject));
  }

  private async tick(matchId: string): Promise<Appointment<null> | null> {
    if (!(await this.isForAnotherServer(matchId))) {
      // A turn's clock may have run out by now too.
      await this.presence.checkOtherServers(matchId);
      await this.matches.execute(matchId, SYSTEM, { type: 'tick' });
    }
    const next = await this.matches.consult(matchId, ({ match }) =>
      accept(dueTime(match, this.presence.uptimeOf(matchId))),
    );
    // A damaged log has none.
    if (!next.ok || next.value === null) return null;
    return { dueAt: Math.max(next.value, this.clock.now() + SOONEST_AGAIN_MS), data: null };
  }

  /** Only the server that a captain waits on knows that they came, even if it is frozen just now. */
  private async isForAnotherServer(matchId: string): Promise<boolean> {
    const log = await this.matches.consult(matchId, accept);
    const match = log.ok ? log.value.match : null;
    if (!match || !(match.awaitsArrival || match.policy.desertion === 'ends')) return false;
    if ((await this.peers.silenceIn(matchId)) !== null) return true;
    // Those who only watch run no clock, so a match must not be left to their server.
    const elsewhere = (await this.peers.attendanceOf([matchId])).get(matchId) ?? [];
    return elsewhere.some((playerId) => match.captainOf(playerId));
  }
}
