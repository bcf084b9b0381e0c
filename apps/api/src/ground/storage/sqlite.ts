import type sqlite3 from 'sqlite3';
import { QueryFailedError, type DataSource, type EntityManager } from 'typeorm';
import type { Backend, Write } from './backend';
import { CUT, IF_DAMAGED, isCut, prepareDatabaseFile } from './data-folder';
import type { EventRow } from './event.entity';
import { isDamage, reasonFor } from './faults';
import { migrate, needsUpgrade, refuseIfNewer, type Schema } from './schema';
import { driverOf, sqliteSource } from './sqlite-source';

/** Enough for the indexes behind the lists of 100,000 players and matches. */
const READ_CACHE_KB = 64 * 1024;

/** Enough for the last page of each live match. */
const WRITE_CACHE_KB = 24 * 1024;

/** SQLite's default: how long the `-wal` gets before a commit moves it into the database. */
const CHECKPOINT_PAGES = 1000;

/** The rows come as one JSON parameter, since the driver is slow to bind many. */
const INSERT_EVENTS = `INSERT INTO events (match_id, version, type, schema, data, actor, command_id, at)
  SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5, value ->> 6, value ->> 7
  FROM jsonb_each(?)`;

/** On the driver itself, since TypeORM prepares a statement afresh every time. */
async function prepare(source: DataSource, sql: string): Promise<sqlite3.Statement> {
  const connection = await driverOf(source);
  return new Promise((resolve, reject) => {
    const statement = connection.prepare(sql, (error) =>
      error ? reject(error) : resolve(statement),
    );
  });
}

/** Two connections: one for every write, and one for reads. */
export class Sqlite implements Backend {
  readonly writesSideBySide = false;

  private constructor(
    private readonly writing: DataSource,
    private readonly reading: DataSource,
    private readonly insert: sqlite3.Statement,
  ) {}

  static async open(
    folder: string,
    schema: Schema,
    beforeUpgrade?: () => Promise<void>,
  ): Promise<Sqlite> {
    const file = await prepareDatabaseFile(folder);
    const connect = (): Promise<DataSource> => sqliteSource(file, schema).initialize();
    let writing: DataSource | undefined;
    try {
      if (isCut(file)) throw new Error(`${CUT}. ${IF_DAMAGED}`);
      writing = await connect();
      await refuseIfNewer(writing.createQueryRunner());
      await writing.query('PRAGMA journal_mode = WAL');
      if (await needsUpgrade(writing.createQueryRunner())) await beforeUpgrade?.();
      await writing.query('PRAGMA synchronous = FULL');
      // On macOS a plain flush stops at the drive's own cache. Elsewhere this does nothing.
      await writing.query('PRAGMA fullfsync = ON');
      await writing.query(`PRAGMA cache_size = -${WRITE_CACHE_KB}`);
      await migrate(writing.createQueryRunner());
      const reading = await connect();
      await reading.query('PRAGMA query_only = ON');
      await reading.query(`PRAGMA cache_size = -${READ_CACHE_KB}`);
      return new Sqlite(writing, reading, await prepare(writing, INSERT_EVENTS));
    } catch (error) {
      await writing?.destroy();
      const advice = isDamage(error) && error instanceof QueryFailedError ? ` ${IF_DAMAGED}.` : '';
      throw new Error(`Cannot open the database ${file}: ${reasonFor(error)}.${advice}`);
    }
  }

  get read(): EntityManager {
    return this.reading.manager;
  }

  async transaction<T>(work: Write<T>): Promise<T> {
    const { manager } = this.writing;
    await manager.query('BEGIN IMMEDIATE');
    try {
      const value = await work(manager);
      await manager.query('COMMIT');
      return value;
    } catch (error) {
      // After some faults, such as a full disk, SQLite has rolled back already.
      await manager.query('ROLLBACK').catch(() => undefined);
      throw error;
    }
  }

  async insertEvents(rows: readonly EventRow[]): Promise<void> {
    const lists = rows.map(({ matchId, version, type, schema, data, actor, commandId, at }) => [
      matchId,
      version,
      type,
      schema,
      data,
      actor,
      commandId,
      at,
    ]);
    await new Promise<void>((resolve, reject) => {
      this.insert.run(JSON.stringify(lists), (error) => {
        // A statement that has failed keeps its locks until it is reset.
        if (error) this.insert.reset(() => reject(new QueryFailedError(INSERT_EVENTS, [], error)));
        else resolve();
      });
    });
  }

  async sizeInBytes(): Promise<number> {
    const [size] = await this.read.query<{ bytes: number }[]>(
      'SELECT page_count * page_size AS bytes FROM pragma_page_count(), pragma_page_size()',
    );
    return size?.bytes ?? 0;
  }

  async setCheckpoints(areOn: boolean): Promise<void> {
    await this.writing.query(`PRAGMA wal_autocheckpoint = ${areOn ? CHECKPOINT_PAGES : 0}`);
  }

  async close(): Promise<void> {
    await new Promise((resolve) => this.insert.finalize(resolve));
    await this.reading.destroy();
    await this.writing.destroy();
  }
}
