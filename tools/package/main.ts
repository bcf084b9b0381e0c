import { equal, match, ok } from 'node:assert/strict';
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { seededRandom } from '@battleship/engine';
import { Command } from 'commander';
import { runTool } from '../harness/command-line';
import { ToolPlayer, must } from '../harness/tool-player';
import { playMatch } from '../harness/play-match';
import { scratchFolder } from '../harness/scratch';
import { ServerProcess } from '../harness/server-process';
import { checkClientLoads, checkTypes, playCopiedBot } from './client';

/** From `dist/tools`, where this runs. */
const CHECKOUT = join(__dirname, '../..');
/** On Windows the command is a script for a shell, which cannot be forked. */
const PROGRAM = `node_modules/${process.platform === 'win32' ? 'battleship/dist/apps/api/main.js' : '.bin/battleship'}`;
const FOR_BUILDING = ['@angular', 'nx', 'typescript', 'esbuild', 'jest', 'cypress', 'node-pty'];
const SQLITE = 'node_modules/sqlite3/build/Release/node_sqlite3.node';
/** Argon2's is there only where its prebuilt one would not load. */
const BINARIES = [SQLITE, 'node_modules/argon2/build/Release/argon2.node'];

/** Its warnings are left out: they are the registry's notices about the packages that ours needs. */
function npm(cwd: string, ...args: string[]): void {
  const line = ['npm', ...args.map((arg) => `"${arg}"`), '--loglevel=error'].join(' ');
  execSync(line, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
}

function complaintIn(folder: string): string {
  const args = [join(folder, PROGRAM), 'verify', `--data=${folder}`];
  return spawnSync(process.execPath, args, { encoding: 'utf8' }).stderr;
}

function installInto(folder: string, fromGit: boolean): void {
  writeFileSync(
    join(folder, 'package.json'),
    '{ "allowScripts": { "sqlite3": true, "argon2": true } }',
  );
  if (fromGit) {
    npm(folder, 'install', '--allow-git=root', `git+${pathToFileURL(CHECKOUT).href}`);
    return;
  }
  npm(CHECKOUT, 'pack', '--ignore-scripts', `--pack-destination=${folder}`);
  const packed = readdirSync(folder).filter((name) => name.endsWith('.tgz'));
  npm(
    folder,
    'install',
    '--ignore-scripts',
    '--prefer-offline',
    ...packed.map((name) => `./${name}`),
  );
  match(
    complaintIn(folder),
    /^error: sqlite3 has no binary.*npm run install --prefix ".+sqlite3"\n$/,
  );
  mkdirSync(dirname(join(folder, SQLITE)), { recursive: true });
  writeFileSync(join(folder, SQLITE), 'For another machine');
  match(
    complaintIn(folder),
    /^error: sqlite3’s binary does not load.*npm run rebuild --prefix ".+sqlite3"\n$/,
  );
  // The same binaries that their install scripts would take minutes to compile again.
  for (const binary of BINARIES.filter((path) => existsSync(join(CHECKOUT, path))))
    cpSync(join(CHECKOUT, binary), join(folder, binary));
}

async function tryPackage({ git = false }: { git?: boolean }): Promise<void> {
  const folder = scratchFolder();
  installInto(folder, git);
  for (const name of FOR_BUILDING)
    ok(!existsSync(join(folder, 'node_modules', name)), `${name} was installed.`);

  checkClientLoads(folder);
  checkTypes(folder, CHECKOUT);

  const home = join(folder, 'home');
  Object.assign(process.env, { HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home });
  process.chdir(folder);
  const program = join(folder, PROGRAM);
  const run = (args: string[], input = ''): string =>
    execFileSync(process.execPath, [program, ...args], { input, encoding: 'utf8' });
  match(run(['--version']), /^\d+\.\d+\.\d+\n$/);
  match(run(['--help']), /serve[^]*play[^]*backup/);
  match(run(['play', '--dev'], `${'\n'.repeat(10)}/WIN\n`), /Mission Accomplished/i);
  const puzzle = run(['puzzle', 'new', '--size=8', '--seed=packed', '--json']);
  match(run(['puzzle', 'solve', '-', '--json'], puzzle), /^\{"solutions":1,/);

  const server = await ServerProcess.run(program, ['serve', '--host=127.0.0.1', '--port=0'], []);
  ok(server.greeting.includes(`Data is kept in ${home}`), server.greeting);
  for (const [path, text] of [
    ['/', /<bs-app/],
    ['/service-worker.js', /ngsw-worker\.js/],
    ['/ngsw.json', /"\/index\.html": "[\da-f]{40}"/],
    ['/console/manifest.json', /main-/],
  ] as const)
    match(await (await fetch(server.url + path)).text(), text);
  const client = await ToolPlayer.create(server.url, 'Newcomer', 'a fair wind home');
  const id = await playMatch(
    { preset: 'classic', ai: ['admiral'] },
    [client],
    Infinity,
    seededRandom(1),
  );
  equal(must(await client.exportMatch(id)).events.at(-1)?.type, 'MatchFinished');
  const page = await (await fetch(`${server.url}/replay/${id}`)).text();
  const picture = await fetch(/"og:image" content="([^"]+\/matches\/[^"]+)"/.exec(page)?.[1] ?? '');
  const png = Buffer.from(await picture.arrayBuffer());
  equal(`${png.readUInt32BE(16)} x ${png.readUInt32BE(20)}`, '1200 x 630');
  await playCopiedBot(folder, client);
  await server.stop();
  match(run(['verify']), /Matches: 2\./);
  console.log(
    'The installed package served the game and admin, drew a picture, solved a puzzle, and played in both editions.',
  );
  console.log('Its client loaded and compiled in another project, where its bot took a challenge.');
}

runTool(
  new Command('npm run try-package --')
    .description('install the packed file outside the checkout, and play through it')
    .option(
      '--git',
      'install the last commit from its git URL instead, which builds it from scratch',
    )
    .action(tryPackage),
);
