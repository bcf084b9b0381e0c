import type { EntityManager } from 'typeorm';
import type { Backend } from './backend';
import { existingDatabaseFileIn } from './data-folder';
import { Postgres } from './postgres';
import type { Schema } from './schema';
import { Sqlite } from './sqlite';
import { Writer } from './writer';

/** Where the data is: in PostgreSQL if there is a URL, and otherwise in SQLite in the folder. */
export interface DataLocation {
  readonly dataFolder: string;
  readonly databaseUrl: string | null;
  /** Whether SQLite's is backed up in that folder: daily by a server, and before any migration. */
  readonly backups: boolean;
}

interface Opening {
  readonly isServing?: boolean;
  readonly mustExist?: boolean;
  /** Runs before an earlier release's SQLite database is migrated, which it prevents by failing. */
  readonly beforeUpgrade?: () => Promise<void>;
}

/** Reads, and the one door for writes. */
export class Database extends Writer {
  /** Migrates it too. A failure is an error that a person can act on. */
  static async open(
    { dataFolder, databaseUrl }: DataLocation,
    schema: Schema,
    { isServing = false, mustExist = false, beforeUpgrade }: Opening = {},
  ): Promise<Database> {
    if (mustExist && databaseUrl === null) existingDatabaseFileIn(dataFolder);
    const backend: Backend = await (databaseUrl === null
      ? Sqlite.open(dataFolder, schema, beforeUpgrade)
      : Postgres.open(databaseUrl, schema, isServing, mustExist));
    return new Database(backend);
  }

  get read(): EntityManager {
    return this.backend.read;
  }

  sizeInBytes(): Promise<number> {
    return this.backend.sizeInBytes();
  }

  /** Leaves SQLite's checkpoints to another connection, or hands them back to this one's commits. */
  async setCheckpoints(areOn: boolean): Promise<void> {
    await this.backend.setCheckpoints?.(areOn);
  }

  async close(): Promise<void> {
    await this.idle();
    await this.backend.close();
  }
}
