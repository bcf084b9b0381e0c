// Usage: node tools/bundle-client.mjs OUTPUT_FOLDER
// Builds what the package exports as `battleship/client`.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as esbuild from 'esbuild';
import { writeDeclarations } from './lib/declarations.mjs';

const [outdir = 'dist/client'] = process.argv.slice(2);
const [entry, tsconfig] = ['libs/client/src/public.ts', 'libs/client/tsconfig.json'];

/**
 * The server words its refusals, so of the catalogue a client needs only what it says when none answers.
 * @type {esbuild.Plugin}
 */
const ownWordsOnly = {
  name: 'own-words-only',
  setup(build) {
    build.onLoad({ filter: /words[\\/]src[\\/]en[\\/]index\.ts$/ }, () => ({
      contents: "export { connection } from './connection';",
    }));
  },
};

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
  plugins: [ownWordsOnly],
});
writeDeclarations(entry, tsconfig, outdir);
