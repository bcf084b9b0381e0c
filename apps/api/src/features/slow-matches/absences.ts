import { accept, awaitedIn, type Match } from '@battleship/engine';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { filter, Subscription } from 'rxjs';
import { Clock } from '../../ground/clock';
import { logFault } from '../../ground/log';
import { Database } from '../../ground/storage/database';
import type { Appointment } from '../../ground/tasks/task-kind';
import { Tasks, type Task } from '../../ground/tasks/tasks';
import { SYSTEM } from '../../play/commands/contexts';
import { MatchesService } from '../../play/commands/matches.service';
import { Presence } from '../../play/presence';
import { recipientsIn } from '../inbox/recipients';
import { call, isCalled } from './calls';
import { GRACE_MS, LOOK, nextLook, scheduleLook, type Look } from './looks';

/** When a captain leaves a slow match that waits for them, their orders play, or their inbox says so. */
@Injectable()
export class Absences implements OnModuleInit, OnModuleDestroy {
  private departures = Subscription.EMPTY;
  private readonly noting = new Set<Promise<void>>();

  constructor(
    private readonly database: Database,
    private readonly matches: MatchesService,
    private readonly presence: Presence,
    private readonly tasks: Tasks,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.tasks.register(LOOK, (task) => this.look(task));
    this.departures = this.presence.departures$
      .pipe(filter(({ isSlow }) => isSlow))
      .subscribe(({ matchId, playerId }) => {
        const noted = this.noteDeparture(matchId, playerId, this.clock.now())
          .catch((error: unknown) => logFault('a captain’s leaving', error))
          .finally(() => this.noting.delete(noted));
        this.noting.add(noted);
      });
  }

  /** The sockets that a stopping server closes are not captains who leave. */
  async onModuleDestroy(): Promise<void> {
    this.departures.unsubscribe();
    await Promise.all(this.noting);
  }

  private async noteDeparture(matchId: string, playerId: string, at: number): Promise<void> {
    const match = await this.current(matchId);
    const seat = match && awaitedIn(match).find((one) => one.playerId === playerId)?.seat;
    if (typeof seat !== 'number') return;
    await this.database.write((manager) =>
      scheduleLook(manager, { matchId, seat, wasAway: true }, at),
    );
  }

  private async look(task: Task<Look>): Promise<Appointment<Look> | null> {
    const { matchId, seat, wasAway } = task.data;
    const match = await this.current(matchId);
    const captain = match && awaitedIn(match).find((one) => one.seat === seat);
    if (!captain) return null;
    const again = (isAway: boolean): Appointment<Look> =>
      nextLook({ matchId, seat, wasAway: isAway }, this.clock.now());
    if (await this.presence.hasOpen(matchId, captain.playerId ?? '')) return again(false);
    // After an interruption they need the same time to come back.
    const couldBeBack = this.clock.now() - this.presence.uptimeOf(matchId).since >= GRACE_MS;
    if (!wasAway || !couldBeBack) return again(true);
    if (captain.orders) {
      // Its shot replaces this look, unless they came back just before it.
      await this.matches.execute(matchId, SYSTEM, { type: 'followOrders' });
      return again(false);
    }
    await this.database.write(async (manager) => {
      // They have moved meanwhile, or the match has ended.
      if (await task.isSuperseded(manager)) return;
      const recipient = (await recipientsIn(manager, match)).find((one) => one.captain === captain);
      if (recipient && !(await isCalled(manager, matchId, recipient.playerId)))
        await call(manager, recipient, { type: 'turn', matchId, match, at: this.clock.now() });
    });
    return null;
  }

  /** A damaged log has no match. */
  private async current(matchId: string): Promise<Match | null> {
    const log = await this.matches.inspect(matchId, accept);
    return log.ok ? log.value.match : null;
  }
}
