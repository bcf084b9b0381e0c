import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Database } from '../src/ground/storage/database';
import { SCHEMA } from '../src/roof/features';
import { createDatabase, dropDatabase } from './test-database';

const newFolder = () => mkdtempSync(join(tmpdir(), 'battleship-'));

/** A data folder, and on PostgreSQL a database, with nothing in them. */
export const emptyLocation = async () => ({
  dataFolder: newFolder(),
  databaseUrl: await createDatabase(),
});

export async function removeLocation({ dataFolder, databaseUrl }) {
  await dropDatabase(databaseUrl);
  rmSync(dataFolder, { recursive: true, maxRetries: 5 });
}

/** Migrates one database for a spec, and gives how to get a copy, which is quicker than migrating another. */
export function useMigratedDatabase() {
  let original;
  beforeAll(async () => {
    original = await emptyLocation();
    await (await Database.open(original, SCHEMA)).close();
  });
  afterAll(() => removeLocation(original));
  return async () => {
    const dataFolder = newFolder();
    cpSync(original.dataFolder, dataFolder, { recursive: true });
    return { dataFolder, databaseUrl: await createDatabase(original.databaseUrl) };
  };
}
