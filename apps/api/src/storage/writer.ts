import { setImmediate } from 'node:timers/promises';
import { Subject, type Observable } from 'rxjs';
import type { EntityManager } from 'typeorm';
import type { EventRow } from '../matches/event.entity';
import type { Backend, Write } from './backend';
import { isDeadlock, isDuplicateKey, isOutage } from './faults';

interface Job {
  /** Does the write, and returns how to tell its caller once it is committed. */
  readonly run: Write<() => void>;
  readonly reject: (error: unknown) => void;
}

interface Append {
  readonly rows: readonly EventRow[];
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

/** These bound how long the first of a group waits for the last, and a shot for a group of jobs. */
const MOST_APPENDS = 512;
const MOST_JOBS = 16;

/**
 * The only way to write. SQLite's one connection has one transaction, so a write that overlapped
 * another's would report success and then vanish if that one rolled back.
 *
 * Whatever is waiting is committed in groups, each with one flush to disk, and a write that fails
 * takes no neighbour with it. Writes use `insert`, `update` and `delete`: TypeORM's `save` would
 * open a transaction of its own.
 */
export class Writer {
  private readonly jobs: Job[] = [];
  private readonly appends: Append[] = [];
  private draining: Promise<void> | null = null;
  private readonly groups = new Subject<number>();
  /** How many writes each commit held. */
  readonly groups$: Observable<number> = this.groups;

  constructor(protected readonly backend: Backend) {}

  /** Settles only when the write is on disk, or has failed. */
  write<T>(write: Write<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const run: Job['run'] = (manager) => write(manager).then((value) => () => resolve(value));
      this.jobs.push({ run, reject });
      this.draining ??= this.drain();
    });
  }

  /** The same for a write of events alone, of which a whole group takes one statement. */
  append(rows: readonly EventRow[]): Promise<void> {
    return new Promise((resolve, reject) => {
      this.appends.push({ rows, resolve, reject });
      this.draining ??= this.drain();
    });
  }

  async idle(): Promise<void> {
    while (this.draining) await this.draining;
  }

  private async drain(): Promise<void> {
    do {
      // Lets whatever has already arrived join the group.
      await setImmediate();
      if (this.appends.length > 0) await this.commitAppends(this.appends.splice(0, MOST_APPENDS));
      if (this.jobs.length > 0) await this.commitJobs(this.jobs.splice(0, MOST_JOBS));
    } while (this.appends.length + this.jobs.length > 0);
    this.draining = null;
  }

  private async commitAppends(group: readonly Append[]): Promise<void> {
    try {
      await this.backend.insertEvents(group.flatMap(({ rows }) => rows));
      this.groups.next(group.length);
      for (const append of group) append.resolve();
    } catch (error) {
      if (group.length > 1 && (isDuplicateKey(error) || isDeadlock(error))) {
        await this.commitAppends(group.slice(0, group.length >> 1));
        await this.commitAppends(group.slice(group.length >> 1));
      } else {
        this.fail(group, error);
      }
    }
  }

  private async commitJobs(group: readonly Job[]): Promise<void> {
    try {
      const replies = await this.backend.transaction(async (manager) => {
        const done: (() => void)[] = [];
        for (const job of group)
          done.push(await (group.length > 1 ? attempt(manager, job) : job.run(manager)));
        return done;
      });
      this.groups.next(group.length);
      for (const reply of replies) reply();
    } catch (error) {
      this.fail(group, error);
    }
  }

  /** In an outage those who wait are told too, or each group would add its own wait to theirs. */
  private fail(group: readonly (Job | Append)[], error: unknown): void {
    const waiting = isOutage(error) ? [...this.appends.splice(0), ...this.jobs.splice(0)] : [];
    for (const write of [...group, ...waiting]) write.reject(error);
  }
}

/** Runs a job under a savepoint, so that it can fail alone. */
async function attempt(manager: EntityManager, job: Job): Promise<() => void> {
  await manager.query('SAVEPOINT job');
  const reply = await job.run(manager).catch(async (error: unknown) => {
    await manager.query('ROLLBACK TO job').catch(() => {
      throw error;
    });
    return () => job.reject(error);
  });
  await manager.query('RELEASE job');
  return reply;
}
