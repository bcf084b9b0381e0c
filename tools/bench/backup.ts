import { cpSync, existsSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { seededRandom } from '@battleship/engine';
import { scratchFolder } from '../harness/scratch';
import { ServerProcess } from '../harness/server-process';
import { inBatches, quantile, rounded, spread } from './figures';
import { seeded } from './seeded';
import { onSchedule, Table } from './tables';

const LONGEST_WAIT_MS = 10 * 60_000;
/** What a backup leaves for the server to do counts as its own. */
const AFTERMATH_MS = 1000;

interface Sizes {
  readonly matches: number;
  readonly duels: number;
  readonly rounds: number;
}

async function fileEndingIn(ending: string, folder: string): Promise<string> {
  for (const deadline = Date.now() + LONGEST_WAIT_MS; Date.now() < deadline;) {
    const name = existsSync(folder) && readdirSync(folder).find((one) => one.endsWith(ending));
    if (name) return join(folder, name);
    await setTimeout(20);
  }
  throw new Error('The server made no backup.');
}

const figuresOf = (delays: readonly number[]): object => ({
  shots: delays.length,
  'p50 ms': rounded(quantile(delays, 0.5)),
  'p99 ms': rounded(quantile(delays, 0.99)),
  'slowest ms': rounded(quantile(delays, 1)),
});

export async function benchBackup({ matches, duels, rounds }: Sizes): Promise<void> {
  const folder = scratchFolder();
  const backups = join(folder, 'backups');
  cpSync(await seeded(matches), folder, { recursive: true });
  rmSync(backups, { recursive: true, force: true });
  const server = await ServerProcess.start(folder, [], { backups: true });
  const random = seededRandom(1);
  console.error(`Opening ${duels} duels`);
  const tables = await inBatches(duels, () => Table.set(server.url, random, []));
  await inBatches(duels, async (index) => tables[index]?.skipAhead(), 200);
  const { size } = statSync(await fileEndingIn('.sqlite', backups));
  await onSchedule(tables, 4, (table) => table.move());

  const [between, during, seconds] = [
    new Array<number>(),
    new Array<number>(),
    new Array<number>(),
  ];
  let delays = between;
  const play = async (): Promise<void> => {
    while (seconds.length < rounds) {
      await onSchedule(tables, 10, async (table) => {
        const [sent, wasDuring] = [performance.now(), delays === during];
        if (await table.move()) (wasDuring ? during : delays).push(performance.now() - sent);
      });
    }
  };
  // The server looks each minute for today's backup, so one that is renamed is made again.
  const haveBackupsMade = async (): Promise<void> => {
    while (seconds.length < rounds) {
      const file = await fileEndingIn('.sqlite', backups);
      renameSync(file, `${file}.${seconds.length}`);
      await fileEndingIn('.part', backups);
      const start = performance.now();
      delays = during;
      await fileEndingIn('.sqlite', backups);
      const took = (performance.now() - start) / 1000;
      await setTimeout(AFTERMATH_MS);
      seconds.push(took);
      delays = between;
    }
  };
  console.error('Measuring');
  await Promise.all([play(), haveBackupsMade()]);
  await server.stop();
  console.table({ 'Between backups': figuresOf(between), 'During one': figuresOf(during) });
  console.log(`Each of ${Math.round(size / 1e6)} MB took ${spread(seconds)} s.`);
}
