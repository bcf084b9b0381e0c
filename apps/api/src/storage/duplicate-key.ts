import { QueryFailedError } from 'typeorm';

/** Whether a write failed because its key is taken, in SQLite's words or PostgreSQL's. */
export function isDuplicateKey(error: unknown): boolean {
  return error instanceof QueryFailedError && /unique constraint/i.test(error.message);
}
