import { Database, type Whereabouts } from '../storage/database';

/** Lends a command the database of a server, which may be running. */
export async function withDatabase<T>(
  where: Whereabouts,
  work: (database: Database) => Promise<T>,
  { mustExist = true } = {},
): Promise<T> {
  const database = await Database.open(where, { mustExist });
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}
