import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { LessThanOrEqual, type EntityManager } from 'typeorm';
import { Clock } from '../clock';
import { logFault } from '../log';
import { Database } from '../storage/database';
import { isOutage } from '../storage/faults';
import { Availability } from '../uptime/availability';
import { columnsOf, type Appointment, type TaskKind } from './task-kind';
import { TaskRow } from './task.entity';

const LOOK_EVERY_MS = 1000;
const AT_ONCE = 16;
export const LONGEST_BACKOFF_MS = 10 * 60_000;

export interface Task<Data> {
  readonly subject: string;
  readonly data: Data;
  /** For use in a write: whether it has since been replaced, or taken further by another server. */
  readonly isSuperseded: (manager: EntityManager) => Promise<boolean>;
}

/**
 * Does a task, or one step of it, and gives when and with what to go on, or `null` if it is done.
 * It runs at least once, perhaps on two servers together, so doing it twice must do no harm.
 */
export type TaskHandler<Data> = (task: Task<Data>) => Promise<Appointment<Data> | null>;

type RowHandler = (row: TaskRow) => Promise<Appointment<unknown> | null>;

const keyOf = ({ kind, subject }: TaskRow): string => `${kind} ${subject}`;
const asRead = ({ kind, subject, revision }: TaskRow): Partial<TaskRow> => ({
  kind,
  subject,
  revision,
});

/**
 * Runs stored tasks when they are due. A reaction is a task that is due at once, written in the
 * transaction that it follows from, and a due time is one that is due later. No crash loses either.
 */
@Injectable()
export class Tasks implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly handlers = new Map<string, RowHandler>();
  private readonly running = new Map<string, Promise<boolean>>();
  private looking = Promise.resolve();
  private isLookWaiting = false;
  private cancelTimer?: () => void;
  private isStopped = false;

  constructor(
    private readonly database: Database,
    private readonly availability: Availability,
    private readonly clock: Clock,
  ) {}

  register<Data>(kind: TaskKind<Data>, handle: TaskHandler<Data>): void {
    this.handlers.set(kind.name, (row) =>
      handle({
        subject: row.subject,
        data: kind.schema.parse(JSON.parse(row.data)),
        isSuperseded: async (manager) => !(await manager.existsBy(TaskRow, asRead(row))),
      }),
    );
  }

  onApplicationBootstrap(): void {
    this.keepLooking();
  }

  async onModuleDestroy(): Promise<void> {
    this.isStopped = true;
    this.cancelTimer?.();
    await this.looking;
    await Promise.all(this.running.values());
  }

  /** For a caller that has just committed a task, and would rather answer after its first step. */
  async runOnce<Data>({ name: kind }: TaskKind<Data>, subject: string): Promise<void> {
    const row = await this.database.read.findOneBy(TaskRow, { kind, subject });
    if (!row) return;
    // What is running may be the task that this one has replaced.
    await this.running.get(keyOf(row));
    if (await this.database.read.existsBy(TaskRow, asRead(row))) await this.start(row);
  }

  /** Starts what is due without waiting for the next second. */
  look(): void {
    if (this.isLookWaiting) return;
    this.isLookWaiting = true;
    this.looking = this.looking
      .then(() => {
        this.isLookWaiting = false;
        return this.startDue();
      })
      .catch((error: unknown) => logFault('looking for tasks', error));
  }

  private keepLooking(): void {
    this.cancelTimer = this.clock.at(this.clock.now() + LOOK_EVERY_MS, () => this.keepLooking());
    this.look();
  }

  private async startDue(): Promise<void> {
    if (this.isStopped) return;
    const due = await this.database.read.find(TaskRow, {
      where: { dueAt: LessThanOrEqual(this.clock.now()) },
      order: { dueAt: 'ASC' },
      take: AT_ONCE,
    });
    if (due.length === 0 || !(await this.availability.isUpToDate())) return;
    for (const row of due) if (this.running.size < AT_ONCE) void this.start(row);
  }

  private start(row: TaskRow): Promise<boolean> {
    if (this.isStopped) return Promise.resolve(false);
    const run =
      this.running.get(keyOf(row)) ??
      this.run(row).then((wasStored) => {
        this.running.delete(keyOf(row));
        if (wasStored) this.look();
        return wasStored;
      });
    this.running.set(keyOf(row), run);
    return run;
  }

  /** Says whether the outcome could be stored. If not, the task is still due at the next look. */
  private async run(row: TaskRow): Promise<boolean> {
    try {
      const change = await this.attempt(row);
      await this.database.write<unknown>((manager) =>
        change
          ? manager.update(TaskRow, asRead(row), change)
          : manager.delete(TaskRow, asRead(row)),
      );
      return true;
    } catch (error) {
      logFault('a task', error);
      return false;
    }
  }

  private async attempt(row: TaskRow): Promise<Partial<TaskRow> | null> {
    try {
      const handle = this.handlers.get(row.kind);
      if (!handle) throw new Error('Nothing handles this kind of task.');
      const next = await handle(row);
      return next && columnsOf(next);
    } catch (error) {
      if (isOutage(error)) throw error;
      logFault(`the task ${keyOf(row)}`, error);
      const backoff = Math.min(LONGEST_BACKOFF_MS, LOOK_EVERY_MS * 2 ** row.failures);
      return { failures: row.failures + 1, dueAt: this.clock.now() + backoff };
    }
  }
}
