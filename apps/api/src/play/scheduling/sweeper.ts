import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Clock, DAY_MS } from '../../ground/clock';
import { logFault } from '../../ground/log';
import { Database } from '../../ground/storage/database';
import type { Projection } from '../commands/recorder';
import { Resignations } from '../commands/resignations';
import { awaitingAi, absentForGood } from '../read-models/stalled-matches';
import { noteFinishOnCode, releaseRoomCodes } from '../rooms/room-codes';
import { TurnScheduler } from './turn-scheduler';

const SWEEP_EVERY_MS = 60_000;
const CLEAR_EVERY_MS = 60 * 60 * 1000;
/** How long after a finish its room code waits for a rematch. */
const CODE_KEPT_MS = DAY_MS;

export const followFinishOnCode: Projection = async ({ manager, matchId, before, after }) => {
  const [was, finishedAt] = [before.match.outcome?.at, after.match.outcome?.at];
  if (finishedAt !== was) await noteFinishOnCode(manager, matchId, finishedAt ?? null);
};

/** Lets AIs finish the matches that nobody watches, and clears away what is no longer needed. */
@Injectable()
export class Sweeper implements OnApplicationBootstrap, OnModuleDestroy {
  private cancel?: () => void;
  private readonly clearings: ((now: number) => Promise<void>)[] = [];
  private clearedAt = 0;
  private sweeping = Promise.resolve();

  constructor(
    private readonly scheduler: TurnScheduler,
    private readonly resignations: Resignations,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** Registers a feature's own clearing away. */
  everyHour(clear: (now: number) => Promise<void>): void {
    this.clearings.push(clear);
  }

  onApplicationBootstrap(): void {
    this.schedule();
  }

  onModuleDestroy(): Promise<void> {
    this.cancel?.();
    return this.sweeping;
  }

  private schedule(): void {
    this.cancel = this.clock.at(this.clock.now() + SWEEP_EVERY_MS, () => {
      this.schedule();
      this.sweeping = this.sweeping
        .then(() => this.sweep())
        .catch((error: unknown) => logFault('the sweep', error));
    });
  }

  private async sweep(): Promise<void> {
    const now = this.clock.now();
    for (const matchId of await awaitingAi(this.database.read)) this.scheduler.review(matchId);
    for (const playerId of await absentForGood(this.database.read, now))
      await this.resignations.resignAll(playerId);
    await this.database.write((manager) => releaseRoomCodes(manager, now - CODE_KEPT_MS));

    if (now - this.clearedAt < CLEAR_EVERY_MS) return;
    this.clearedAt = now;
    for (const clear of this.clearings) await clear(now);
  }
}
