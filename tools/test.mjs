import { provideBrowser } from './lib/browser.mjs';
import { build } from './lib/build.mjs';
import { FOR_SERVING, install } from './lib/install.mjs';
import { findPostgres, ThrowawayPostgres } from './lib/postgres.mjs';
import { fail, run } from './lib/run.mjs';

const hasPostgres = findPostgres() !== undefined;
if (!hasPostgres && process.env.REQUIRE_POSTGRES) fail('PostgreSQL is not installed.');

install(...FOR_SERVING, 'node-pty');
build();
run('node', [
  '--test',
  'tools/lib/binaries.test.mjs',
  'tools/lint/text.test.mjs',
  'tools/lint/floors.test.mjs',
  'tools/lint/root-only.test.mjs',
]);
process.env.GROUP_SPECS = '1';
run('nx', ['run-many', '--targets=test', '--output-style=static']);
run('node', ['dist/tools/chaos.js', '--kills=5']);
if (hasPostgres) {
  const postgres = await ThrowawayPostgres.start();
  process.env.TEST_DATABASE_URL = postgres.url;
  run('jest', ['--config=apps/api/jest.config.js']);
  await postgres.halt();
  run('node', ['dist/tools/chaos.js', '--kills=5', '--postgres']);
}
await provideBrowser();
run('playwright', ['test', '--config=apps/e2e']);
if (!hasPostgres) {
  console.log('Skipped, as PostgreSQL is not installed: the API tests and the crash run on it.');
}
