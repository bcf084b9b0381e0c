import { tmpdir } from 'node:os';
import { printable } from '@battleship/contracts';
import type { DataLocation } from '../../ground/storage/database';
import { withProgressBar } from './progress';
import { evenIfReadOnly } from './read-only-folder';
import { verify } from './verify';
import { withDatabase } from './with-database';

const MAX_LISTED = 50;

/** Prints what it finds, and fails unless everything agrees in the end. */
export async function runVerify(where: DataLocation, repair: boolean): Promise<void> {
  const verifyIn = (dataFolder: string): ReturnType<typeof verify> =>
    withDatabase(
      // A read-only folder's copy is thrown away, so it needs no backup.
      { ...where, dataFolder, backups: where.backups && dataFolder === where.dataFolder },
      (database) => withProgressBar((onProgress) => verify(database, { repair, onProgress })),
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
