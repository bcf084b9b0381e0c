// Retakes the pictures under docs/ from the production build.
import { provideBrowser } from './lib/browser.mjs';
import { build } from './lib/build.mjs';
import { FOR_SERVING, install } from './lib/install.mjs';
import { run } from './lib/run.mjs';

install(...FOR_SERVING);
build();
await provideBrowser();
run('playwright', ['test', '--config=apps/e2e/screenshots']);
