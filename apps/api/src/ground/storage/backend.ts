import type { EntityManager } from 'typeorm';
import type { EventRow } from './event.entity';

export type Write<T> = (manager: EntityManager) => Promise<T>;

/** How SQLite and PostgreSQL differ in reading and writing. */
export interface Backend {
  /** Its reads never see an uncommitted row. */
  readonly read: EntityManager;
  /** Whether `insertEvents` may run while a transaction is open. */
  readonly writesSideBySide: boolean;
  /** Commits the work, or undoes it. No other transaction overlaps it, in any process. */
  transaction<T>(work: Write<T>): Promise<T>;
  /** Commits all of these rows or none, by one statement. */
  insertEvents(rows: readonly EventRow[]): Promise<void>;
  sizeInBytes(): Promise<number>;
  /** Whether a commit may stop to move SQLite's `-wal` into the database. */
  setCheckpoints?(areOn: boolean): Promise<void>;
  close(): Promise<void>;
}

/** How long a write waits for another process's before it is refused. */
export const LOCK_WAIT_MS = 3000;
