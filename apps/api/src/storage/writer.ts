import { setImmediate } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';

export type Write<T> = (manager: EntityManager) => Promise<T>;

interface Job {
  /** Does the write, and returns how to tell its caller once it is committed. */
  readonly run: Write<() => void>;
  readonly reject: (error: unknown) => void;
}

/** Bounds how long the first of a group waits for the last. */
const LARGEST_GROUP = 256;

/**
 * The only way to write. SQLite's one connection has one transaction, so a write that overlapped
 * another's would report success and then vanish if that one rolled back.
 *
 * Whatever is waiting is committed as one group, with one flush to disk. Each write has a savepoint
 * of its own, so that one which fails takes no neighbour with it. Writes use `insert`, `update` and
 * `delete`: TypeORM's `save` would open a transaction of its own.
 */
export class Writer {
  private readonly waiting: Job[] = [];
  private draining: Promise<void> | null = null;

  constructor(private readonly manager: EntityManager) {}

  /** Settles only when the write is on disk, or wholly undone. */
  write<T>(write: Write<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const run: Job['run'] = (manager) => write(manager).then((value) => () => resolve(value));
      this.waiting.push({ run, reject });
      this.draining ??= this.drain();
    });
  }

  async idle(): Promise<void> {
    while (this.draining) await this.draining;
  }

  private async drain(): Promise<void> {
    await setImmediate();
    while (this.waiting.length > 0) await this.commit(this.waiting.splice(0, LARGEST_GROUP));
    this.draining = null;
  }

  private async commit(group: readonly Job[]): Promise<void> {
    try {
      await this.manager.query('BEGIN IMMEDIATE');
      const replies: (() => void)[] = [];
      for (const job of group) replies.push(await this.attempt(job));
      await this.manager.query('COMMIT');
      for (const reply of replies) reply();
    } catch (error) {
      // After some faults, such as a full disk, SQLite has rolled back already.
      await this.manager.query('ROLLBACK').catch(() => undefined);
      for (const job of group) job.reject(error);
    }
  }

  private async attempt(job: Job): Promise<() => void> {
    await this.manager.query('SAVEPOINT job');
    const reply = await job.run(this.manager).catch(async (error: unknown) => {
      await this.manager.query('ROLLBACK TO job').catch(() => {
        throw error;
      });
      return () => job.reject(error);
    });
    await this.manager.query('RELEASE job');
    return reply;
  }
}
