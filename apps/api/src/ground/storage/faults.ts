import { QueryFailedError, QueryRunnerAlreadyReleasedError } from 'typeorm';

export function reasonFor(error: unknown): string {
  // A name with several addresses fails with one error for each, and no message of its own.
  if (error instanceof AggregateError) return reasonFor(error.errors[0]);
  return typeof error === 'object' && error && 'message' in error
    ? String(error.message)
    : String(error);
}

/** Whether a write failed because its key is taken, in SQLite's words or PostgreSQL's code. */
export function isDuplicateKey(error: unknown): boolean {
  return (
    error instanceof QueryFailedError &&
    (Reflect.get(error, 'code') === '23505' || error.message.includes('UNIQUE constraint'))
  );
}

/** PostgreSQL gave this write up for another server's, which held a key that it needed. */
export function isDeadlock(error: unknown): boolean {
  return error instanceof QueryFailedError && Reflect.get(error, 'code') === '40P01';
}

export const isDamage = (error: unknown): boolean =>
  /SQLITE_(CORRUPT|NOTADB)/.test(reasonFor(error));

/** Full, locked, damaged or read-only. */
const SQLITE_OUTAGE = /SQLITE_(FULL|BUSY|LOCKED|IOERR|CORRUPT|READONLY|CANTOPEN)/;
/** The classes of code for a lost connection, exhausted resources, a lock, and a restart. */
const POSTGRES_OUTAGE = /^(08|53|55|57|ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND)/;
/** The driver's own faults have no code. */
const DRIVER_OUTAGE = /Connection terminated|timeout exceeded|not queryable|read timeout/;

/** Whether the database is out of service, rather than the program at fault. */
export function isOutage(error: unknown): boolean {
  return (
    error instanceof QueryRunnerAlreadyReleasedError ||
    POSTGRES_OUTAGE.test(String(Reflect.get(Object(error), 'code'))) ||
    [SQLITE_OUTAGE, DRIVER_OUTAGE].some((words) => words.test(reasonFor(error)))
  );
}
