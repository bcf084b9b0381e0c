import 'reflect-metadata';
import { resolve } from 'node:path';
import { Database } from '../storage/database';

/** Lends a command the database of a server, which may be running. */
export async function withDatabase<T>(
  folder: string,
  work: (database: Database) => Promise<T>,
): Promise<T> {
  const database = await Database.openExisting(resolve(folder));
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}
