// Usage: node tools/launch.mjs NAME [ARGUMENTS]
// Builds the server and the tools that are written in TypeScript, and runs one of those.
import { build } from './lib/build.mjs';
import { FOR_SERVING, install } from './lib/install.mjs';
import { become } from './lib/run.mjs';

install(...FOR_SERVING, ...(process.argv[2] === 'bench' ? ['node-pty'] : []));
build(...(process.argv[2] === 'package' ? [] : ['api', 'tools']));
await become(`dist/tools/${process.argv.splice(2, 1).join()}.js`);
