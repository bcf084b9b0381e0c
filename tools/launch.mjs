// Usage: node tools/launch.mjs NAME [ARGUMENTS]
// Builds the server and one of the tools that are written in TypeScript, and runs that tool.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { install } from './lib/install.mjs';
import { ROOT, run } from './lib/run.mjs';

install();
run('nx', ['run-many', '--targets=build', '--projects=api,tools', '--output-style=static']);

// npm runs its scripts at the root, wherever it was called from.
process.chdir(process.env.INIT_CWD ?? '.');
const [name] = process.argv.splice(2, 1);
await import(pathToFileURL(join(ROOT, `dist/tools/${name}.js`)).href);
