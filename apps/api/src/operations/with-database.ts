import { existingDatabaseFileIn } from '../storage/data-folder';
import { Database, type Whereabouts } from '../storage/database';

/** Lends a command the database of a server, which may be running. */
export async function withDatabase<T>(
  where: Whereabouts,
  work: (database: Database) => Promise<T>,
): Promise<T> {
  if (where.databaseUrl === null) existingDatabaseFileIn(where.dataFolder);
  const database = await Database.open(where);
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}
