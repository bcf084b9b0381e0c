import { tmpdir } from 'node:os';
import { printable } from '@battleship/contracts';
import { noteVerify } from '../../features/health/last-verify';
import type { Database, DataLocation } from '../../ground/storage/database';
import { withProgressBar } from './progress';
import { evenIfReadOnly } from './read-only-folder';
import { verify, type Verdict } from './verify';
import { withDatabase } from './with-database';

const MAX_LISTED = 50;

/** Leaves its outcome for Health in admin. That a database cannot be written is no fault in its logs. */
async function verifyAndNote(database: Database, repair: boolean): Promise<Verdict> {
  const at = Date.now();
  let faults: number | null = null;
  try {
    const verdict = await withProgressBar((onProgress) => verify(database, { repair, onProgress }));
    faults = verdict.faults.length;
    return verdict;
  } finally {
    await noteVerify(database, { at, repair, faults }).catch(() => undefined);
  }
}

/** Prints what it finds, and fails unless everything agrees in the end. */
export async function runVerify(where: DataLocation, repair: boolean): Promise<void> {
  const verifyIn = (dataFolder: string): Promise<Verdict> =>
    withDatabase(
      // A read-only folder's copy is thrown away, so it needs no backup.
      { ...where, dataFolder, backups: where.backups && dataFolder === where.dataFolder },
      (database) => verifyAndNote(database, repair),
    );
  const { checked, faults, repaired } = await (repair || where.databaseUrl !== null
    ? verifyIn(where.dataFolder)
    : evenIfReadOnly(where.dataFolder, tmpdir(), verifyIn));
  const found = [...repaired.map((fault) => `Repaired: ${fault}`), ...faults];
  for (const line of found.slice(0, MAX_LISTED)) console.log(printable(line));
  if (found.length > MAX_LISTED) console.log(`And ${found.length - MAX_LISTED} more.`);
  if (faults.length > 0) {
    const advice = repair
      ? 'A damaged log can only come from a backup: see "battleship restore".'
      : '--repair rebuilds the read models.';
    throw new Error(`Faults found: ${faults.length}. ${advice}`);
  }
  console.log(
    `The read models agree with the logs. Matches: ${checked.matches ?? 0}. Players with results: ${checked.players ?? 0}. Tournaments: ${checked.tournaments ?? 0}.`,
  );
}
