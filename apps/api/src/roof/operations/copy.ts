import type { EntityManager, EntityMetadata, ObjectLiteral } from 'typeorm';
import { SetupLinkRow } from '../../features/admin/setup-link.entity';
import { LastVerifyRow, ServerReportRow } from '../../features/health/health.entity';
import { FiguresRow, WorstShotRow } from '../../features/insights/insights.entity';
import { SeekRow } from '../../features/quick-match/seek.entity';
import { existingDatabaseFileIn, lockFolder } from '../../ground/storage/data-folder';
import type { DataLocation } from '../../ground/storage/database';
import { placeOf } from '../../ground/storage/postgres-url';
import { withProgressBar, type OnProgress } from './progress';
import { runVerify } from './run-verify';
import { withDatabase } from './with-database';

/** Tables whose rows take tens of kilobytes each, where the others' take a few hundred bytes. */
const WIDE: readonly unknown[] = [FiguresRow, WorstShotRow];
/** Tables whose rows mean nothing once the server that wrote them has stopped. */
const LEFT_BEHIND: readonly unknown[] = [SeekRow, SetupLinkRow, ServerReportRow, LastVerifyRow];
const AT_ONCE = { narrow: 5000, wide: 100 };

async function countOf(manager: EntityManager, { tableName }: EntityMetadata): Promise<number> {
  const [all] = await manager.query<{ count: unknown }[]>(
    `SELECT COUNT(*) AS count FROM ${tableName}`,
  );
  return Number(all?.count);
}

async function copyTable(
  from: EntityManager,
  to: EntityManager,
  table: EntityMetadata,
  total: number,
  onProgress: OnProgress,
): Promise<void> {
  const { tableName, primaryColumns, generatedColumns } = table;
  const keys = primaryColumns.map(({ databaseName }) => databaseName);
  const atOnce = WIDE.includes(table.target) ? AT_ONCE.wide : AT_ONCE.narrow;
  let last: ObjectLiteral | undefined;
  for (let done = 0; done < total; done += atOnce) {
    onProgress(tableName, done, total);
    const past = last ? `WHERE (${keys.join()}) > (${keys.map(() => '?').join()})` : '';
    const rows = await from.query<ObjectLiteral[]>(
      `SELECT * FROM ${tableName} ${past} ORDER BY ${keys.join()} LIMIT ${atOnce}`,
      last && keys.map((key): unknown => last?.[key]),
    );
    await to.query(
      `INSERT INTO ${tableName} SELECT * FROM json_populate_recordset(NULL::${tableName}, $1)`,
      [JSON.stringify(rows)],
    );
    last = rows.at(-1);
  }
  if ((await countOf(to, table)) !== total) throw new Error(`Not all of ${tableName} arrived.`);
  for (const { databaseName: id } of generatedColumns) {
    await to.query(
      `SELECT setval(pg_get_serial_sequence('${tableName}', '${id}'), MAX(${id})) FROM ${tableName}`,
    );
  }
}

/** Part of one transaction, so a copy that is cut short leaves PostgreSQL empty. */
async function copyTables(from: EntityManager, to: EntityManager, url: string): Promise<void> {
  const tables = from.connection.entityMetadatas.filter(
    ({ target }) => !LEFT_BEHIND.includes(target),
  );
  // A server that has only been started there has left nothing but its own uptime and keys.
  await to.query('DELETE FROM pulse; DELETE FROM outages; DELETE FROM push_keys');
  for (const table of tables) {
    if ((await countOf(to, table)) > 0)
      throw new Error(`${placeOf(url)} is not empty. Copy into a new database.`);
  }
  for (const table of tables) {
    const total = await countOf(from, table);
    await withProgressBar((onProgress) => copyTable(from, to, table, total, onProgress));
    console.log(`Copied ${table.tableName}: ${total}`);
  }
  await to.query('ANALYZE');
}

/** Copies a SQLite installation, which no server may be using, into an empty PostgreSQL database. */
export async function copyToPostgres(where: DataLocation, databaseUrl: string): Promise<void> {
  const { dataFolder } = where;
  existingDatabaseFileIn(dataFolder);
  const unlock = await lockFolder(dataFolder);
  await withDatabase({ ...where, databaseUrl: null }, ({ read }) =>
    withDatabase(
      { ...where, databaseUrl },
      (target) => target.write((manager) => copyTables(read, manager, databaseUrl)),
      { mustExist: false },
    ),
  ).finally(unlock);
  await runVerify({ ...where, databaseUrl }, false);
}
