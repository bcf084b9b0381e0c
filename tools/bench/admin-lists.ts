import { ServerProcess } from '../harness/server-process';
import { quantile, rounded, timesOf } from './figures';
import { LARGE, seeded, seededAdmin } from './seeded';

const RUNS = 15;
const LAST_WEEK = new Date(Date.now() - 7 * 24 * 60 * 60 * 1000).toISOString().slice(0, 10);
const LISTS = [
  ...[
    '',
    'sort=name',
    'sort=seen',
    'sort=rating',
    'page=2000',
    'sort=name&page=2000',
    'sort=rating&page=2000',
  ].map((query) => `players?${query}`),
  ...[
    'q=narwhal1234',
    'q=narwhal',
    'q=a',
    'show=guests',
    'show=banned',
    'show=hidden',
    'show=staff',
  ].map((query) => `players?${query}`),
  ...['', 'page=2000', 'q=narwhal1234', 'state=live', 'state=void'].map(
    (query) => `matches?${query}`,
  ),
  `matches?preset=classic&state=finished&from=${LAST_WEEK}`,
  ...[
    'reports',
    'reports?status=any&page=200',
    'audit',
    'audit?q=harbourmaster',
    'audit?q=stalling',
    'overview',
  ],
];

export async function benchAdminLists(): Promise<void> {
  const folder = await seeded(LARGE);
  const server = await ServerProcess.start(folder);
  const admin = await seededAdmin(server.url, folder);
  const table: Record<string, object> = {};
  for (const path of LISTS) {
    // By address, since the table names each list as a browser would ask for it.
    const ask = async (): Promise<unknown> => {
      const headers = { Authorization: `Bearer ${admin.token}` };
      const reply = await fetch(`${server.url}/api/admin/${path}`, { headers });
      if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
      return reply.json();
    };
    const total: unknown = Reflect.get(Object(await ask()), 'total') ?? '';
    const times = await timesOf(RUNS, ask);
    table[path] = {
      rows: total,
      'median ms': rounded(quantile(times, 0.5)),
      'slowest ms': rounded(quantile(times, 1)),
    };
  }
  await server.stop();
  console.table(table);
}
