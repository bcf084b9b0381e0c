import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './lib/build.mjs';
import { FOR_SERVING, install } from './lib/install.mjs';
import { attempt, fail, ROOT } from './lib/run.mjs';

install(...FOR_SERVING);
// An empty value overrides the setting in .npmrc that keeps the binary out of ordinary installs.
process.env.CYPRESS_INSTALL_BINARY = '';
if (!attempt('cypress', ['install'])) {
  fail(
    'Cypress’s binary could not be downloaded. `npm test` covers the same journey in Playwright.',
  );
}
build();

const data = join(ROOT, 'tmp/cypress-data');
rmSync(data, { recursive: true, force: true });
const server = spawn(
  process.execPath,
  ['dist/apps/api/main.js', 'serve', '--host=127.0.0.1', '--port=0', `--data=${data}`],
  { cwd: ROOT, stdio: ['ignore', 'pipe', 'inherit'] },
);
const [greeting] = await once(server.stdout, 'data');
const [address] = /http:\S+/.exec(String(greeting)) ?? fail('The server did not start.');
const passed = attempt('cypress', ['run', '--project=apps/e2e', `--config=baseUrl=${address}`]);
server.kill();
process.exitCode = passed ? 0 : 1;
