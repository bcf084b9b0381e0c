import { backUpBeforeMigrating } from '../../features/backups/before-migrating';
import { IF_DAMAGED } from '../../ground/storage/data-folder';
import { Database, type DataLocation } from '../../ground/storage/database';
import { isDamage, reasonFor } from '../../ground/storage/faults';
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
  } catch (error) {
    throw isDamage(error)
      ? new Error(`The database is damaged (${reasonFor(error)}). ${IF_DAMAGED}.`)
      : error;
  } finally {
    await database.close();
  }
}
