import { setImmediate } from 'node:timers/promises';
import { Subject, type Observable } from 'rxjs';
import type { EntityManager } from 'typeorm';
import { withAnnouncements, type Announcement } from './after-commit';
import type { Backend, Write } from './backend';
import type { EventRow } from './event.entity';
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

/** Writes that take turns. */
class Lane {
  readonly appends: Append[] = [];
  readonly jobs: Job[] = [];
  draining: Promise<void> | null = null;

  /** In an outage those who wait are told too, or each group would add its own wait to theirs. */
  fail(group: readonly (Job | Append)[], error: unknown): void {
    const waiting = isOutage(error) ? [...this.appends.splice(0), ...this.jobs.splice(0)] : [];
    for (const write of [...group, ...waiting]) write.reject(error);
  }
}

/** These bound how long the first of a group waits for the last. */
const MAX_APPENDS = 512;
const MAX_JOBS = 16;

/**
 * The only way to write. SQLite's one connection has one transaction, so a write that overlapped
 * another's would report success and then vanish if that one rolled back.
 *
 * Whatever is waiting is committed in groups, each with one flush to disk, and a write that fails
 * takes no neighbour with it. Writes use `insert`, `update` and `delete`: TypeORM's `save` would
 * open a transaction of its own.
 */
export class Writer {
  private readonly jobLane = new Lane();
  private readonly appendLane: Lane;
  private readonly groups = new Subject<number>();
  private readonly outages = new Subject<void>();
  private readonly announcements = new Subject<Announcement>();
  /** What committed writes have to tell the servers. */
  readonly announcements$: Observable<Announcement> = this.announcements;
  /** How many writes each commit held. */
  readonly groups$: Observable<number> = this.groups;
  /** A write has found the database out of service. This is told before its caller is. */
  readonly outages$: Observable<void> = this.outages;

  constructor(protected readonly backend: Backend) {
    this.appendLane = backend.writesSideBySide ? new Lane() : this.jobLane;
  }

  /** Settles only when the write is on disk, or has failed. */
  write<T>(write: Write<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const run: Job['run'] = async (manager) => {
        const [value, announcements] = await withAnnouncements(manager, write);
        return () => {
          resolve(value);
          for (const announcement of announcements) this.announcements.next(announcement);
        };
      };
      this.jobLane.jobs.push({ run, reject: this.noting(reject) });
      this.jobLane.draining ??= this.drain(this.jobLane);
    });
  }

  /** The same for a write of events alone, of which a whole group takes one statement. */
  append(rows: readonly EventRow[]): Promise<void> {
    return new Promise((resolve, reject) => {
      this.appendLane.appends.push({ rows, resolve, reject: this.noting(reject) });
      this.appendLane.draining ??= this.drain(this.appendLane);
    });
  }

  async idle(): Promise<void> {
    const busy = (): Promise<void> | null => this.jobLane.draining ?? this.appendLane.draining;
    while (busy()) await busy();
  }

  private noting(reject: Job['reject']): Job['reject'] {
    return (error) => {
      if (isOutage(error)) this.outages.next();
      reject(error);
    };
  }

  private async drain(lane: Lane): Promise<void> {
    const { appends, jobs } = lane;
    // Lets whatever has already arrived join the first group.
    await setImmediate();
    while (appends.length + jobs.length > 0) {
      if (appends.length > 0) await this.commitAppends(appends.splice(0, MAX_APPENDS));
      if (jobs.length > 0) await this.commitJobs(lane);
    }
    lane.draining = null;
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
        this.appendLane.fail(group, error);
      }
    }
  }

  /** A job takes many statements, so a group of them ends as soon as a shot is waiting. */
  private async commitJobs({ jobs, appends }: Lane): Promise<void> {
    const group = jobs.splice(0, 1);
    try {
      const replies = await this.backend.transaction(async (manager) => {
        const done: (() => void)[] = [];
        for (const job of group) {
          // If the first fails, there is nobody else's work to keep.
          done.push(await (done.length === 0 ? job.run(manager) : attempt(manager, job)));
          if (group.length < MAX_JOBS && appends.length === 0) group.push(...jobs.splice(0, 1));
        }
        return done;
      });
      this.groups.next(group.length);
      for (const reply of replies) reply();
    } catch (error) {
      this.jobLane.fail(group, error);
    }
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
