// Usage: node tools/bundle-client.mjs OUTPUT_FOLDER
// Builds what the package exports as `battleship/client`.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as esbuild from 'esbuild';
import { writeDeclarations } from './lib/declarations.mjs';

const [outdir = 'dist/client'] = process.argv.slice(2);
const [entry, tsconfig] = ['libs/client/src/public.ts', 'libs/client/tsconfig.json'];

await rm(outdir, { recursive: true, force: true });
// CommonJS alone serves `import` too, and a program that uses both then has one copy of each class.
await esbuild.build({
  entryPoints: [entry],
  outfile: join(outdir, 'index.js'),
  tsconfig,
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20',
});
writeDeclarations(entry, tsconfig, outdir);
