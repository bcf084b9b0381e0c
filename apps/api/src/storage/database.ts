import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { DataSource, MigrationExecutor, type EntityManager } from 'typeorm';
import { PastNameRow } from '../accounts/past-name.entity';
import { PlayerRow } from '../accounts/player.entity';
import { SessionRow } from '../accounts/session.entity';
import { AuditRow } from '../admin/audit/audit.entity';
import { StaffNoteRow } from '../admin/players/staff-note.entity';
import { CaptainNameRow } from '../matches/captain-name.entity';
import { EventRow } from '../matches/event.entity';
import { MatchRow, SeatRow } from '../matches/match.entity';
import { RoomCodeRow } from '../matches/room-code.entity';
import { StandingRow } from '../records/standing.entity';
import { ReportRow } from '../reports/report.entity';
import { makeFolder } from './make-folder';
import { CreateTables1798192800000 } from './migrations/1798192800000-create-tables';
import { Writer, type Write } from './writer';

const ENTITIES = [
  PlayerRow,
  SessionRow,
  EventRow,
  MatchRow,
  SeatRow,
  StandingRow,
  RoomCodeRow,
  CaptainNameRow,
  ReportRow,
  PastNameRow,
  StaffNoteRow,
  AuditRow,
];
const MIGRATIONS = [CreateTables1798192800000];
/** Enough for the indexes behind the lists of 100,000 players and matches. */
const READ_CACHE_KB = 64 * 1024;
const FILE_NAME = 'battleship.sqlite';

function connect(file: string): Promise<DataSource> {
  return new DataSource({
    type: 'sqlite',
    database: file,
    entities: ENTITIES,
    migrations: MIGRATIONS,
    synchronize: false,
    busyTimeout: 3000,
  }).initialize();
}

function reason(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The file holds hidden fleets and password hashes, so it is for its owner alone. */
async function prepareFile(folder: string): Promise<string> {
  const file = join(folder, FILE_NAME);
  try {
    makeFolder(folder);
    await (await open(file, 'a', 0o600)).close();
    return file;
  } catch (error) {
    throw new Error(
      `Cannot write to the data folder ${folder} (${reason(error)}). Choose another with --data.`,
    );
  }
}

async function migrate(source: DataSource): Promise<void> {
  const applied = (await source.createQueryRunner().hasTable('migrations'))
    ? await new MigrationExecutor(source).getExecutedMigrations()
    : [];
  if (applied.some(({ name }) => !MIGRATIONS.some((known) => known.name === name))) {
    throw new Error('it was written by a newer release of Battleship. Upgrade to use it');
  }
  await source.query('PRAGMA journal_mode = WAL');
  await source.query('PRAGMA synchronous = FULL');
  await source.runMigrations({ transaction: 'all' });
}

/** Two connections: one for every write, and one whose reads never see an uncommitted row. */
export class Database {
  private readonly writer: Writer;

  private constructor(
    private readonly writing: DataSource,
    private readonly reading: DataSource,
  ) {
    this.writer = new Writer(writing.manager);
  }

  static async open(folder: string): Promise<Database> {
    const file = await prepareFile(folder);
    let writing: DataSource | undefined;
    try {
      writing = await connect(file);
      await migrate(writing);
      const reading = await connect(file);
      await reading.query('PRAGMA query_only = ON');
      await reading.query(`PRAGMA cache_size = -${READ_CACHE_KB}`);
      return new Database(writing, reading);
    } catch (error) {
      await writing?.destroy();
      throw new Error(`Cannot open the database ${file}: ${reason(error)}.`);
    }
  }

  /** For a command that works on a server's data, and must not make an empty database by mistake. */
  static async openExisting(folder: string): Promise<Database> {
    if (!existsSync(join(folder, FILE_NAME))) {
      throw new Error(`There is no database in ${folder}. Name the server's folder with --data.`);
    }
    return Database.open(folder);
  }

  get read(): EntityManager {
    return this.reading.manager;
  }

  write<T>(write: Write<T>): Promise<T> {
    return this.writer.write(write);
  }

  async sizeInBytes(): Promise<number> {
    const [size] = await this.read.query<{ bytes: number }[]>(
      'SELECT page_count * page_size AS bytes FROM pragma_page_count(), pragma_page_size()',
    );
    return size?.bytes ?? 0;
  }

  async close(): Promise<void> {
    await this.writer.idle();
    await this.reading.destroy();
    await this.writing.destroy();
  }
}
