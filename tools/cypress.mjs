import { build } from './lib/build.mjs';
import { FOR_SERVING, install } from './lib/install.mjs';
import { attempt, fail, run } from './lib/run.mjs';

install(...FOR_SERVING);
// The binary is large, so `allowScripts` in package.json keeps it out of ordinary installs.
delete process.env.CYPRESS_INSTALL_BINARY;
if (!attempt('cypress', ['install'])) {
  fail(
    'Cypress’s binary could not be downloaded. `npm test` covers the same journeys in Playwright.',
  );
}
build();
run('cypress', ['run', '--project=apps/e2e']);
