// Usage: node tools/check-budget.mjs FOLDER
// Fails if the first screen's scripts and styles are too large. Angular's own budgets count raw bytes.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fail } from './lib/run.mjs';

const BUDGET_BYTES = 150_000;
const [folder = '.'] = process.argv.slice(2);

/** @param {string} name */
function neededBy(name) {
  const named = name.endsWith('.html')
    ? /"([\w-]+\.(?:js|css))"/g
    : /(?:from|import)"\.\/([\w-]+\.js)"/g;
  return [...readFileSync(join(folder, name), 'utf8').matchAll(named)].flatMap(
    (match) => match[1] ?? [],
  );
}

const files = new Set(neededBy('index.html'));
for (const name of files) neededBy(name).forEach((next) => files.add(next));

// By gzip, which is the larger: browsers ask for Brotli only over https.
const bytes = [...files].reduce((sum, name) => sum + statSync(join(folder, `${name}.gz`)).size, 0);
const report = `The first screen needs ${bytes} bytes of scripts and styles, of ${BUDGET_BYTES} allowed.`;
if (files.size === 0 || bytes > BUDGET_BYTES) fail(report);
console.log(report);
