import { setTimeout } from 'node:timers/promises';
import { HttpClient } from '@battleship/client';
import { replay } from '@battleship/engine';
import { scratchFolder } from '../harness/scratch';
import { must } from '../harness/tool-player';
import { findPostgres, ThrowawayPostgres } from '../lib/postgres.mjs';
import { spread } from './figures';
import { startOurs, usageOf } from './probed';
import { fillWithSlowMatches, WAITING } from './slow-world';

const STARTS_IN_A_ROUND = 3;
/** V8 shrinks a new process's heap once, at a time of its own, which costs more than a whole idle spell. */
const STEADY_HEAP = ['--no-memory-reducer'];

interface Options {
  readonly rounds: number;
  readonly seconds: number;
  readonly only?: 'sqlite' | 'postgres';
}

/** A database, and the samples taken on it, by what each is called in the table. */
class Subject {
  readonly samples = new Map<string, number[]>();

  constructor(
    readonly where: string,
    private readonly postgres?: ThrowawayPostgres,
  ) {}

  async timeStart(): Promise<void> {
    const began = performance.now();
    const server = await startOurs(this.where);
    this.note('start-up, ms', performance.now() - began);
    this.note('start-up, CPU ms', (await usageOf(server)).cpuMicroseconds / 1000);
    await server.stop();
  }

  async watchIdle(seconds: number): Promise<void> {
    const server = await startOurs(this.where, STEADY_HEAP);
    const [before, databaseBefore] = [await usageOf(server), this.postgres?.cpuMicroseconds() ?? 0];
    await setTimeout(seconds * 1000);
    const after = await usageOf(server);
    const perSecond = (microseconds: number): number => microseconds / 1000 / seconds;
    this.note('idle, CPU ms a second', perSecond(after.cpuMicroseconds - before.cpuMicroseconds));
    if (this.postgres) {
      const used = this.postgres.cpuMicroseconds() - databaseBefore;
      this.note('the same of PostgreSQL', perSecond(used));
    }
    this.note('idle, resident MB', after.residentBytes / 2 ** 20);
    await server.stop();
  }

  private note(name: string, value: number): void {
    this.samples.set(name, [...(this.samples.get(name) ?? []), value]);
  }
}

/** The figures mean nothing unless the copies are matches that a server takes to be waiting. */
async function checkWaiting(where: string, id: string): Promise<void> {
  const server = await startOurs(where);
  const http = new HttpClient({ url: server.url });
  const match = replay(must(await http.call('GET matches/:id/events', { params: { id } })).events);
  await server.stop();
  if (!match.isSlow || !match.turn) throw new Error(`${id} is no waiting slow match.`);
}

async function compare(
  title: string,
  empty: Subject,
  full: Subject,
  options: Options,
): Promise<void> {
  const lastId = await fillWithSlowMatches(full.where);
  // Its first start makes the tables.
  await (await startOurs(empty.where)).stop();
  for (let round = 0; round < options.rounds; round++) {
    const both = round % 2 ? [full, empty] : [empty, full];
    for (let start = 0; start < STARTS_IN_A_ROUND; start++)
      for (const subject of both) await subject.timeStart();
    await Promise.all(both.map((subject) => subject.watchIdle(options.seconds)));
  }
  await checkWaiting(full.where, lastId);
  const rows = [...empty.samples].map(([name, samples]): [string, object] => [
    name,
    {
      empty: spread(samples),
      [`${WAITING.toLocaleString('en')} waiting`]: spread(full.samples.get(name) ?? []),
    },
  ]);
  console.log(title);
  console.table(Object.fromEntries(rows));
}

async function onPostgres(): Promise<Subject> {
  const postgres = await ThrowawayPostgres.start();
  return new Subject(postgres.url, postgres);
}

export async function benchSlow(options: Options): Promise<void> {
  if (options.only !== 'postgres')
    await compare('SQLite', new Subject(scratchFolder()), new Subject(scratchFolder()), options);
  if (options.only === 'sqlite') return;
  if (findPostgres()) await compare('PostgreSQL', await onPostgres(), await onPostgres(), options);
  else console.log('PostgreSQL is not installed, so it was left out.');
}
