import { printable } from '@battleship/contracts';
import { Presets, SingleBar } from 'cli-progress';
import { verify } from './verify';
import { withDatabase } from './with-database';

const MOST_LISTED = 50;

/** Prints what it finds, and fails unless everything agrees in the end. */
export async function runVerify(folder: string, repair: boolean): Promise<void> {
  // It draws on standard error, and only if that is a terminal.
  const bar = new SingleBar(
    { format: '{bar} {percentage}% of {total} {what}', clearOnComplete: true },
    Presets.shades_classic,
  );
  const { matches, players, faults, repaired } = await withDatabase(folder, (database) =>
    verify(database, {
      repair,
      onProgress: (what, done, total) =>
        done === 0 ? bar.start(total, 0, { what }) : bar.update(done),
    }),
  ).finally(() => bar.stop());

  const found = [...repaired.map((fault) => `Repaired: ${fault}`), ...faults];
  for (const line of found.slice(0, MOST_LISTED)) console.log(printable(line));
  if (found.length > MOST_LISTED) console.log(`And ${found.length - MOST_LISTED} more.`);
  if (faults.length > 0) {
    const advice = repair
      ? 'A damaged log can only come from a backup.'
      : '--repair rebuilds the read models.';
    throw new Error(`Faults found: ${faults.length}. ${advice}`);
  }
  console.log(
    `The read models agree with the logs. Matches: ${matches}. Players with results: ${players}.`,
  );
}
