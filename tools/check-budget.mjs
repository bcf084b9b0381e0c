// Usage: node tools/check-budget.mjs OUTPUT_FOLDER
// Fails if the first screen's scripts, styles and texts are too large in any language, or if it could
// show a text that comes later. Angular's own budgets count raw bytes.
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { faultsInFirstScreen } from './lib/first-screen-words.mjs';
import { fail } from './lib/run.mjs';

const BUDGET_BYTES = 150_000;
const [output = '.'] = process.argv.slice(2);
const folder = join(output, 'browser');

/** @param {string} name */
function neededBy(name) {
  const named = name.endsWith('.html')
    ? /"([\w-]+\.(?:js|css))"/g
    : /(?:from|import)"\.\/([\w-]+\.js)"/g;
  return [...readFileSync(join(folder, name), 'utf8').matchAll(named)].flatMap(
    (match) => match[1] ?? [],
  );
}

/**
 * By gzip, which is the larger: browsers ask for Brotli only over https.
 * @param {string} name
 */
const sizeOf = (name) => statSync(join(folder, `${name}.gz`)).size;

const files = new Set(neededBy('index.html'));
for (const name of files) neededBy(name).forEach((next) => files.add(next));

/** @type {import('esbuild').Metafile} */
const { outputs } = JSON.parse(readFileSync(join(output, 'stats.json'), 'utf8'));
const sources = [...files].flatMap((name) => Object.keys(outputs[name]?.inputs ?? {}));
const faults = faultsInFirstScreen(sources);
if (faults.length > 0) fail(faults.join('\n'));

const code = [...files].reduce((sum, name) => sum + sizeOf(name), 0);
const totals = readdirSync(join(folder, 'languages'))
  .filter((name) => /-first-\w+\.json$/.test(name))
  .map((name) => ({ language: name.split('-')[0], bytes: code + sizeOf(`languages/${name}`) }));
const figures = totals.map(({ language, bytes }) => `${bytes} in ${language}`).join(', ');
const report = `The first screen may take ${BUDGET_BYTES} bytes of scripts, styles and texts. It needs ${figures}.`;
if (totals.length === 0 || totals.some(({ bytes }) => bytes > BUDGET_BYTES)) fail(report);
console.log(report);
// It was made for this check, and is no part of the package.
rmSync(join(output, 'stats.json'));
