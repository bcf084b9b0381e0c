import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from './lib/build.mjs';
import { install } from './lib/install.mjs';
import { ROOT } from './lib/run.mjs';

install();
build();

// The server runs in this very process, so that every signal reaches it.
process.argv.splice(2, 0, 'serve');
await import(pathToFileURL(join(ROOT, 'dist/apps/api/main.js')).href);
