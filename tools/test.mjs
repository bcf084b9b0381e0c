import { provideBrowser } from './lib/browser.mjs';
import { build } from './lib/build.mjs';
import { install } from './lib/install.mjs';
import { run } from './lib/run.mjs';

install();
build();
run('nx', ['run-many', '--targets=test', '--output-style=static']);
await provideBrowser();
run('playwright', ['test', '--config=apps/e2e']);
