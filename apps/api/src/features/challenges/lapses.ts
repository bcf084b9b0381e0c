import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { In, LessThan } from 'typeorm';
import { Clock, DAY_MS } from '../../ground/clock';
import { logFault } from '../../ground/log';
import { Database } from '../../ground/storage/database';
import { isOutage } from '../../ground/storage/faults';
import type { Appointment } from '../../ground/tasks/task-kind';
import { Tasks } from '../../ground/tasks/tasks';
import { Availability } from '../../ground/uptime/availability';
import { Online } from '../../play/online';
import { Sweeper } from '../../play/scheduling/sweeper';
import { ChallengeRow, STANDING, UNPLAYED } from './challenge.entity';
import { answer, EXPIRY } from './endings';

const LOOK_EVERY_MS = 1000;
const AWAY_MS = 30_000;
const LIVE_STANDS_MS = 60 * 60 * 1000;
const STANDS_MS = 7 * DAY_MS;
/** From its creation. One that led to a match is kept, so that accepting it always gives that match. */
const UNPLAYED_KEPT_MS = 30 * DAY_MS;

/** When it lapses at the latest, if the service is never interrupted. */
export function expiryOf({ live, createdAt }: ChallengeRow): number {
  return createdAt + (live ? LIVE_STANDS_MS : STANDS_MS);
}

/** Ends the challenges that nobody answers. Every server does so, and a second try finds nothing to do. */
@Injectable()
export class Lapses implements OnModuleInit, OnModuleDestroy {
  /** For each sender of a live challenge who has been seen online: the first look that could miss them. */
  private presentUntil = new Map<string, number>();
  private looking = Promise.resolve();
  private cancelTimer?: () => void;
  private isStopped = false;

  constructor(
    private readonly database: Database,
    private readonly online: Online,
    private readonly availability: Availability,
    private readonly tasks: Tasks,
    private readonly sweeper: Sweeper,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.tasks.register(EXPIRY, ({ subject }) => this.expire(subject));
    this.sweeper.everyHour((now) => this.clearAway(now));
    this.lookAt(this.clock.now() + LOOK_EVERY_MS);
  }

  onModuleDestroy(): Promise<void> {
    this.isStopped = true;
    this.cancelTimer?.();
    return this.looking;
  }

  /** Each look waits for the last, so that a slow database is asked less often. */
  private lookAt(time: number): void {
    if (this.isStopped) return;
    this.cancelTimer = this.clock.at(time, () => {
      const now = this.clock.now();
      this.looking = this.lookForAbsentSenders(now)
        .catch((error: unknown) => {
          if (!isOutage(error)) logFault('looking for lapsed challenges', error);
        })
        .then(() => this.lookAt(now + LOOK_EVERY_MS));
    });
  }

  private async lookForAbsentSenders(now: number): Promise<void> {
    const rows = await this.database.read.find(ChallengeRow, {
      select: { id: true, senderId: true, createdAt: true },
      where: { ...STANDING, live: true },
    });
    const senderIds = [...new Set(rows.map(({ senderId }) => senderId))];
    const present = senderIds.length > 0 ? await this.online.among(senderIds) : new Set();
    this.presentUntil = new Map(
      senderIds.map((id) => [
        id,
        present.has(id) ? now + LOOK_EVERY_MS : (this.presentUntil.get(id) ?? 0),
      ]),
    );
    const isDue = ({ senderId, createdAt }: ChallengeRow): boolean =>
      now - AWAY_MS >=
      Math.max(createdAt, this.presentUntil.get(senderId) ?? 0, this.availability.since);
    if (!rows.some(isDue) || !(await this.availability.isUpToDate())) return;
    await Promise.all(rows.filter(isDue).map(({ id }) => this.lapse(id)));
  }

  private async expire(id: string): Promise<Appointment<null> | null> {
    const row = await this.database.read.findOneBy(ChallengeRow, { id, ...STANDING });
    if (!row) return null;
    const dueAt = expiryOf(row) + this.availability.lostSince(row.createdAt);
    if (dueAt > this.clock.now()) return { dueAt, data: null };
    await this.lapse(id);
    return null;
  }

  private lapse(id: string): Promise<void> {
    return this.database.write(async (manager) => {
      const row = await manager.findOneBy(ChallengeRow, { id, ...STANDING });
      if (row) await answer(manager, row, { state: 'lapsed' }, this.clock.now());
    });
  }

  private async clearAway(now: number): Promise<void> {
    const old = { state: In(UNPLAYED), createdAt: LessThan(now - UNPLAYED_KEPT_MS) };
    await this.database.write((manager) => manager.delete(ChallengeRow, old));
  }
}
