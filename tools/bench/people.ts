import { randomBytes } from 'node:crypto';
import { scratchFolder } from '../harness/scratch';
import { ServerProcess } from '../harness/server-process';
import { ToolPlayer } from '../harness/tool-player';
import { findPostgres, ThrowawayPostgres } from '../lib/postgres.mjs';
import { median, quantile, rounded, timesOf } from './figures';
import { CAREER, fillWithPeople, INBOX_LENGTH, PLAYERS, SHARED } from './people-world';

const RUNS = 30;
const AIM_MS = 50;

interface Question {
  readonly path: string;
  /** How many players, items or duels the right answer has. */
  readonly rows: number;
}

/** By what each is called in the table. */
function questionsAbout(one: string, other: string): Record<string, Question> {
  const search = (q: string, rows: number): Question => ({ path: `players?q=${q}`, rows });
  return {
    'search, one letter': search('s', 20),
    'search, a common start': search('salty', 20),
    'search, common inside names': search('narwhal', 20),
    'search, one whole name': search('Salty+Narwhal+123', 1),
    'search, rare inside names': search('kraken777', 10),
    'search, absent': search('zzyzx', 0),
    [`inbox of ${INBOX_LENGTH}`]: { path: 'me/inbox', rows: INBOX_LENGTH },
    [`head-to-head, careers of ${CAREER}`]: {
      path: `players/${one}/versus/${other}`,
      rows: SHARED,
    },
  };
}

function rowsIn(reply: unknown): number {
  const sizes = Object.values(reply ?? {}).map((part) =>
    Array.isArray(part) ? part.length : Number(part),
  );
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** Returns whether every median met the aim. */
async function benchOn(title: string, where: string): Promise<boolean> {
  const first = await ServerProcess.start(where);
  const password = randomBytes(12).toString('hex');
  const one = await ToolPlayer.create(first.url, 'Veteran', password);
  const other = await ToolPlayer.create(first.url, 'Old Hand', password);
  await first.stop();
  await fillWithPeople(where, one.id, other.id);

  const server = await ServerProcess.start(where);
  const headers = { Authorization: `Bearer ${one.token}` };
  const table: Record<string, object> = {};
  let slowestMedian = 0;
  for (const [name, { path, rows }] of Object.entries(questionsAbout(one.id, other.id))) {
    const times = await timesOf(1 + RUNS, async () => {
      const reply: unknown = await (await fetch(`${server.url}/api/${path}`, { headers })).json();
      if (rowsIn(reply) !== rows) throw new Error(`${path}: ${JSON.stringify(reply)}`);
    });
    const [cold = NaN, ...warm] = times;
    slowestMedian = Math.max(slowestMedian, median(warm));
    table[name] = {
      rows,
      'first ms': rounded(cold),
      'median ms': rounded(median(warm)),
      'slowest ms': rounded(quantile(warm, 1)),
    };
  }
  await server.stop();
  console.log(`${title}, among ${PLAYERS.toLocaleString('en')} players`);
  console.table(table);
  return slowestMedian <= AIM_MS;
}

export async function benchPeople(): Promise<void> {
  const met = [await benchOn('SQLite', scratchFolder())];
  if (findPostgres()) met.push(await benchOn('PostgreSQL', (await ThrowawayPostgres.start()).url));
  else console.log('PostgreSQL is not installed, so it was left out.');
  console.log(`${met.every(Boolean) ? 'Every' : 'Not every'} median is within ${AIM_MS} ms.`);
}
