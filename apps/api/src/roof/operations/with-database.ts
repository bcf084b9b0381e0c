import { backUpBeforeMigrating } from '../../features/backups/before-migrating';
import { Database, type DataLocation } from '../../ground/storage/database';
import { SCHEMA } from '../features';

/** Lends a command the database of a server, which may be running. */
export async function withDatabase<T>(
  where: DataLocation,
  work: (database: Database) => Promise<T>,
  { mustExist = true } = {},
): Promise<T> {
  const database = await Database.open(where, SCHEMA, {
    mustExist,
    beforeUpgrade: () => backUpBeforeMigrating(where, Date.now()),
  });
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}
