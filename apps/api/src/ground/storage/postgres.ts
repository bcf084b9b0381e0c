import { Socket } from 'node:net';
import { DataSource, type EntityManager, type QueryRunner } from 'typeorm';
import { LOCK_WAIT_MS, type Backend, type Write } from './backend';
import type { EventRow } from './event.entity';
import { reasonFor } from './faults';
import { CONNECT_WAIT_MS, connectionTo, withSettings } from './postgres-connection';
import { placeOf } from './postgres-url';
import { migrate, refuseIfNewer, type Schema } from './schema';

const LONGEST_SILENCE_MS = 10_000;

/**
 * Transactions take turns across servers, as they do in SQLite, so that what one has checked (the
 * last admin, a rating, a free room code) still holds when it commits. A plain shot needs no turn.
 */
const TAKE_TURN = 'SELECT pg_advisory_xact_lock(1)';

/** In the order of the key, so that two servers' batches cannot each wait for the other. */
const INSERT_EVENTS = `INSERT INTO events (match_id, version, type, schema, data, actor, command_id, at)
  SELECT * FROM json_to_recordset($1) AS given ("matchId" text, version integer, type text,
    schema integer, data text, actor text, "commandId" text, at bigint)
  ORDER BY 1, 2`;

function cannotOpen(url: string, error: unknown): never {
  throw new Error(`Cannot open the database ${placeOf(url)}: ${reasonFor(error)}.`);
}

export class Postgres implements Backend {
  readonly writesSideBySide = true;

  private constructor(private readonly source: DataSource) {}

  /** A server gives up on a connection that falls silent. A command's queries may take any time. */
  static async open(
    url: string,
    schema: Schema,
    isServing: boolean,
    mustExist: boolean,
  ): Promise<Postgres> {
    let isImpatient = false;
    const stream = (): Socket => {
      const socket = new Socket();
      return socket.setTimeout(LONGEST_SILENCE_MS, () => {
        if (isImpatient) socket.destroy(new Error('read timeout'));
      });
    };
    const source = new DataSource({
      ...schema,
      type: 'postgres',
      url: await connectionTo(url).catch((error: unknown) => cannotOpen(url, error)),
      applicationName: 'battleship',
      connectTimeoutMS: CONNECT_WAIT_MS,
      installExtensions: false,
      // An idle connection that breaks is replaced, and whoever next needs one hears if it cannot be.
      poolErrorHandler: () => undefined,
      extra: {
        stream,
        idleTimeoutMillis: LONGEST_SILENCE_MS / 2,
        keepAlive: true,
        ...withSettings({
          lock_timeout: LOCK_WAIT_MS,
          // A server that freezes in its turn is cut off, rather than hold up the others.
          idle_in_transaction_session_timeout: isServing ? LOCK_WAIT_MS - 500 : 0,
          synchronous_commit: 'on',
        }),
      },
    });
    try {
      const postgres = new Postgres(await source.initialize());
      await postgres.inTransaction(async (runner) => {
        // Servers that start together wait here for the first, and then find nothing left to do.
        await runner.query('SET LOCAL lock_timeout = 0');
        await runner.query("SET LOCAL idle_in_transaction_session_timeout = '1min'");
        await runner.query(TAKE_TURN);
        if (mustExist && !(await runner.hasTable('migrations')))
          throw new Error('no server has used it, so it holds nothing');
        await refuseIfNewer(runner);
        await migrate(runner);
      });
      isImpatient = isServing;
      return postgres;
    } catch (error) {
      if (source.isInitialized) await source.destroy();
      return cannotOpen(url, error);
    }
  }

  get read(): EntityManager {
    return this.source.manager;
  }

  transaction<T>(work: Write<T>): Promise<T> {
    return this.inTransaction(async (runner) => {
      await runner.query(TAKE_TURN);
      return work(runner.manager);
    });
  }

  async insertEvents(rows: readonly EventRow[]): Promise<void> {
    await this.source.query(INSERT_EVENTS, [JSON.stringify(rows)]);
  }

  async sizeInBytes(): Promise<number> {
    const [size] = await this.read.query<{ bytes: string }[]>(
      'SELECT pg_database_size(current_database()) AS bytes',
    );
    return Number(size?.bytes);
  }

  close(): Promise<void> {
    return this.source.destroy();
  }

  private async inTransaction<T>(work: (runner: QueryRunner) => Promise<T>): Promise<T> {
    const runner = this.source.createQueryRunner();
    try {
      // Whatever the database's default, a statement must see what was committed before its turn.
      await runner.startTransaction('READ COMMITTED');
      const value = await work(runner);
      await runner.commitTransaction();
      return value;
    } catch (error) {
      await runner.rollbackTransaction().catch(() => undefined);
      throw error;
    } finally {
      await runner.release();
    }
  }
}
