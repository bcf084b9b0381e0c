import { randomBytes } from 'node:crypto';
import type { Uptime } from '@battleship/engine';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { merge, Subject, Subscription, type Observable } from 'rxjs';
import { MoreThan, type EntityManager } from 'typeorm';
import { Clock, DAY_MS } from '../clock';
import { logFault } from '../log';
import { Peers } from '../peers/peers';
import { Database } from '../storage/database';
import { OutageRow, PulseRow } from './outage.entity';

const PULSE_EVERY_MS = 30_000;
const RETRY_MS = 1000;
/**
 * One interruption that is shorter makes no difference to a wait of days. Many in a row do, so a server
 * must also run for this long before it counts as up again.
 */
const SHORTEST_STORED_MS = 2 * 60_000;
/** Far more than the longest wait. An outage that ended earlier lengthens none that is still running. */
const REMEMBERED_MS = 400 * DAY_MS;
/** Enough that a disk with no room for a move has none for this. */
const PADDING_BYTES = 16 * 1024;

/**
 * The one place that knows when the service was interrupted: when this process was not running or was
 * frozen, and when the database could not be used. Every deadline is moved by what it says.
 */
@Injectable()
export class Availability implements Uptime, OnModuleInit, OnModuleDestroy {
  since = 0;

  private outages: readonly OutageRow[] = [];
  /** There has been an interruption that no pulse has been stored after. */
  private isInterrupted = false;
  private pulsing: Promise<boolean> | null = null;
  private answeredAt = -Infinity;
  private cancelTimer?: () => void;
  private isStopped = false;
  private readonly subscription = new Subscription();
  private readonly recoveries = new Subject<void>();

  /** An interruption is over. */
  readonly recoveries$: Observable<void> = this.recoveries;

  constructor(
    private readonly database: Database,
    private readonly peers: Peers,
    private readonly clock: Clock,
  ) {}

  async onModuleInit(): Promise<void> {
    this.subscription.add(this.clock.keepWatch());
    this.subscription.add(this.clock.gaps$.subscribe(() => this.interrupt(0)));
    this.subscription.add(
      merge(this.database.outages$, this.peers.outages$).subscribe(() => this.interrupt(RETRY_MS)),
    );
    this.interrupt(RETRY_MS);
    await this.pulse();
  }

  async onModuleDestroy(): Promise<void> {
    this.isStopped = true;
    this.subscription.unsubscribe();
    this.cancelTimer?.();
    await this.pulsing;
  }

  lostSince(time: number): number {
    return this.outages.reduce(
      (lost, { beganAt, endedAt }) => lost + Math.max(0, endedAt - Math.max(beganAt, time)),
      0,
    );
  }

  /** Whether `lostSince` knows of every outage, which it does not while one goes on. */
  async isUpToDate(): Promise<boolean> {
    // A gap is noticed only when the time is read.
    this.clock.now();
    if (this.isInterrupted) await this.pulse();
    return !this.isInterrupted;
  }

  /** Whether a move could be stored now. However often it is asked, it writes once a second at most. */
  async canStore(): Promise<boolean> {
    const isFresh = this.clock.now() - this.answeredAt < RETRY_MS;
    return isFresh ? !this.isInterrupted : this.pulse();
  }

  private interrupt(pulseInMs: number): void {
    this.since = this.clock.now();
    if (!this.isInterrupted) this.pulseAfter(pulseInMs);
    this.isInterrupted = true;
  }

  private pulseAfter(milliseconds: number): void {
    this.cancelTimer?.();
    if (this.isStopped) return;
    this.cancelTimer = this.clock.at(this.clock.now() + milliseconds, () => void this.pulse());
  }

  /** Stores that the service is up, and says whether it could. */
  private pulse(): Promise<boolean> {
    return (this.pulsing ??= this.tryPulse().finally(() => {
      this.pulsing = null;
      this.answeredAt = this.clock.now();
      this.pulseAfter(this.isInterrupted ? RETRY_MS : PULSE_EVERY_MS);
    }));
  }

  private async tryPulse(): Promise<boolean> {
    const { since, isInterrupted } = this;
    try {
      this.outages = await this.database.write((manager) => this.store(manager));
    } catch (error) {
      logFault('noting that the server is up', error);
      return false;
    }
    // If another interruption came meanwhile, the next pulse is the one that follows it.
    if (isInterrupted && this.since === since) {
      this.isInterrupted = false;
      this.since = this.clock.now();
      this.recoveries.next();
    }
    return true;
  }

  /** While any server stores its pulse there is no outage, whatever has befallen this one. */
  private async store(manager: EntityManager): Promise<OutageRow[]> {
    const now = this.clock.now();
    const last = (await manager.findOneBy(PulseRow, { id: 1 }))?.at ?? now;
    const endsOutage = this.isInterrupted && now - last >= SHORTEST_STORED_MS;
    if (endsOutage) await manager.upsert(OutageRow, { beganAt: last, endedAt: now }, ['beganAt']);
    const isSteady = !this.isInterrupted && now - this.since >= SHORTEST_STORED_MS;
    const at = endsOutage || isSteady ? now : last;
    const padding = randomBytes(PADDING_BYTES).toString('base64');
    await manager.upsert(PulseRow, { id: 1, at, padding }, ['id']);
    await manager.update(PulseRow, { id: 1 }, { padding: '' });
    return manager.findBy(OutageRow, { endedAt: MoreThan(now - REMEMBERED_MS) });
  }
}
