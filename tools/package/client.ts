import { deepEqual, equal } from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '@battleship/engine';
import { concatMap, first, firstValueFrom, timeout } from 'rxjs';
import { playOut } from '../harness/play-match';
import { must, type ToolPlayer } from '../harness/tool-player';

// Each of these uses `battleship/client` from a project that has installed the package.

const PACKAGE = 'node_modules/battleship';
const ACCEPTED_WITHIN_MS = 60_000;
const OF_THE_SERVER = /dist[\\/]apps|[\\/](@nestjs|@angular|sqlite3|typeorm|pg|socket\.io)[\\/]/;

/** It compiles only if the types are there, and are not `any`. */
const TYPED = `import { dealLayout, HttpClient, neighbours, type MatchLog } from 'battleship/client';

export async function use(http: HttpClient, { match }: MatchLog): Promise<number[]> {
  // @ts-expect-error
  await http.challenge({ preset: 'no such preset' });
  // @ts-expect-error
  await http.call('GET no/such/route');
  const reply = await http.call('GET me/bots');
  // @ts-expect-error
  const limit: string = reply.ok ? reply.value.limit : reply.message;
  const squares = dealLayout(match.rules, Math.random).flatMap((ship) => neighbours(ship, 10));
  // @ts-expect-error
  match.captain(0).sector.markAt(limit);
  return squares.map(({ row }) => row);
}
`;

function node(cwd: string, ...args: string[]): string {
  return execFileSync(process.execPath, args, { cwd, encoding: 'utf8' });
}

export function checkClientLoads(folder: string): void {
  const names = (module: string): string =>
    `console.log(Object.keys(${module}).filter((name) => !/default|\\./.test(name)).sort().join())`;
  const required = node(folder, '-e', names("require('battleship/client')"));
  const imported = node(
    folder,
    '--input-type=module',
    '-e',
    names("await import('battleship/client')"),
  );
  equal(imported, required);
  const files = node(
    folder,
    '-p',
    "require('battleship/client'), Object.keys(require.cache).join('\\n')",
  );
  deepEqual(
    files.split('\n').filter((file) => OF_THE_SERVER.test(file)),
    [],
  );
  node(
    folder,
    '-e',
    "require.resolve('battleship/dist/apps/api/main.js'), require('battleship/package.json')",
  );
}

/** As an ES module and as CommonJS, with the declarations themselves checked too. */
export function checkTypes(folder: string, checkout: string): void {
  for (const ending of ['mts', 'cts', 'ts']) {
    writeFileSync(join(folder, `typed.${ending}`), TYPED);
    cpSync(join(folder, PACKAGE, 'examples/bot.ts'), join(folder, `bot.${ending}`));
  }
  const tsc = [
    join(checkout, 'node_modules/typescript/bin/tsc'),
    ...['--noEmit', '--strict', '--noUncheckedIndexedAccess', '--exactOptionalPropertyTypes'],
    ...['--target', 'es2022', '--lib', 'es2022', '--types', 'node', '--esModuleInterop'],
    ...['--typeRoots', join(checkout, 'node_modules/@types')],
  ];
  for (const [module, ...files] of [
    ['node16', 'typed.mts', 'typed.cts', 'bot.mts', 'bot.cts'],
    // This one does not read `exports`.
    ['commonjs', 'typed.ts', 'bot.ts'],
  ] as const)
    execFileSync(process.execPath, [...tsc, '--module', module, ...files], {
      cwd: folder,
      stdio: 'inherit',
    });
}

export async function playCopiedBot(folder: string, owner: ToolPlayer): Promise<void> {
  const { player, token } = must(await owner.call('POST me/bots', { body: { name: 'Kraken' } }));
  cpSync(join(folder, PACKAGE, 'dist/examples/bot.mjs'), join(folder, 'my-bot.mjs'));
  const bot = spawn(process.execPath, ['my-bot.mjs', owner.url], {
    cwd: folder,
    env: { ...process.env, BATTLESHIP_TOKEN: token },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [exited, socket] = [once(bot, 'exit'), owner.connect()];
  try {
    await new Promise((resolve, reject) => {
      bot.stdout.on('data', (text) => String(text).includes(': connected') && resolve(text));
      void exited.then(() => reject(new Error('The copied bot stopped.')));
    });
    const params = must(await owner.challenge({ playerId: player.id, preset: 'salvo' }));
    const { match } = await firstValueFrom(
      socket.inboxChanges().pipe(
        concatMap(async () => must(await owner.call('GET challenges/:id', { params }))),
        first(({ state }) => state === 'accepted'),
        timeout(ACCEPTED_WITHIN_MS),
      ),
    );
    const id = match?.id ?? '';
    await playOut(owner, id, Infinity, seededRandom(2));
    equal(must(await owner.exportMatch(id)).events.at(-1)?.type, 'MatchFinished');
  } finally {
    socket.close();
    bot.kill();
    await exited;
  }
}
