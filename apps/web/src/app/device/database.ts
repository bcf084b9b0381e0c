import { ownName } from '@battleship/client/base';
import { accept, AI_LEVELS, PRESET_NAMES, worded, type Result } from '@battleship/engine/plain';
import { SAVED_FORMAT, SAVED_KINDS, type SavedMatch } from '@battleship/match-client/saved';
import { deviceStorageText as t } from '@battleship/words';
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import * as z from 'zod/mini';

/** The most matches that a device keeps. Past it, the oldest finished one makes room. */
export const MOST_KEPT = 1000;

/** What is read back is `unknown`: it may be damaged, or a later release's. */
interface Stores extends DBSchema {
  matches: { key: string; value: unknown };
  events: { key: [id: string, version: number]; value: unknown };
}

const STORES = ['matches', 'events'] as const;

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<
  Stores,
  typeof STORES,
  Mode
>;

const savedSchema = z.object({
  format: z.literal(SAVED_FORMAT),
  id: z.string(),
  kind: z.enum(SAVED_KINDS),
  names: z.array(z.string()),
  winners: z.array(z.nullable(z.int())),
  version: z.int().check(z.positive()),
  updatedAt: z.int().check(z.gte(0), z.lte(8.64e15)),
  preset: z.enum(PRESET_NAMES),
  custom: z.boolean(),
  size: z.int(),
  ai: z.nullable(z.enum(AI_LEVELS)),
  phase: z.enum(['lobby', 'placement', 'battle', 'finished']),
  winner: z.nullable(z.int()),
});

const newerSchema = z.object({ format: z.int().check(z.gt(SAVED_FORMAT)) });

/** Checks an entry of `matches`. */
export function parseSaved(stored: unknown): Result<SavedMatch> {
  const { data } = savedSchema.safeParse(stored);
  if (data) return accept(data);
  const problem = newerSchema.safeParse(stored).success ? 'newer' : 'damaged';
  const code = stored === undefined ? 'gone' : problem;
  return worded(code, t(code));
}

export function eventsOf(id: string, after = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, after + 1], [id, Infinity]);
}

export async function erase(transaction: Transaction<'readwrite'>, id: string): Promise<void> {
  await transaction.objectStore('matches').delete(id);
  await transaction.objectStore('events').delete(eventsOf(id));
}

const PROBLEMS = new Map<string, 'full' | 'newer'>([
  ['QuotaExceededError', 'full'],
  ['VersionError', 'newer'],
]);

function open(): Promise<IDBPDatabase<Stores>> {
  return openDB<Stores>(ownName('battleship.matches'), 1, {
    upgrade: (database) => STORES.forEach((name) => database.createObjectStore(name)),
  });
}

/**
 * Does the work in one transaction, and answers once that is on disk. It connects afresh each time,
 * so that no tab holds up a later release's upgrade, or is left with a connection that was dropped.
 */
export async function inTransaction<Mode extends IDBTransactionMode, T>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result<T>>,
): Promise<Result<T>> {
  let database: IDBPDatabase<Stores> | undefined;
  try {
    database = await open();
    const transaction = database.transaction(STORES, mode, { durability: 'strict' });
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  } catch (error) {
    const code = PROBLEMS.get(error instanceof Error ? error.name : '') ?? 'blocked';
    return worded(code, t(code));
  } finally {
    database?.close();
  }
}
