// Usage: node tools/launch.mjs NAME [ARGUMENTS]
// Builds the server and the tools that are written in TypeScript, and runs one of those.
import { build } from './lib/build.mjs';
import { install } from './lib/install.mjs';
import { become } from './lib/run.mjs';

install();
build('api', 'tools');
await become(`dist/tools/${process.argv.splice(2, 1).join()}.js`);
