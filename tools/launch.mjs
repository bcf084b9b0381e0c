// Usage: node tools/launch.mjs NAME [ARGUMENTS]
// Builds the server and the tools that are written in TypeScript, and runs one of those.
import { provideBrowser } from './lib/browser.mjs';
import { build } from './lib/build.mjs';
import { FOR_SERVING, install } from './lib/install.mjs';
import { become } from './lib/run.mjs';

const [name] = process.argv.splice(2, 1);
const needsBrowser = name === 'bench' && process.argv[2] === 'browser';

install(...FOR_SERVING, ...(name === 'bench' ? ['node-pty'] : []));
build(...(name === 'package' ? [] : ['api', 'tools']), ...(needsBrowser ? ['web'] : []));
if (needsBrowser) await provideBrowser();
await become(`dist/tools/${name}.js`);
