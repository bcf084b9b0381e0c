// Usage: node tools/write-manifest.mjs FOLDER
// Names a built app's hashed script and styles in a file of a fixed name, by which a host finds them.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail } from './lib/run.mjs';

const [folder = '.'] = process.argv.slice(2);

/** @param {RegExp} pattern */
function fileLike(pattern) {
  return (
    readdirSync(folder).find((name) => pattern.test(name)) ?? fail(`No ${pattern} in ${folder}.`)
  );
}

const manifest = { module: fileLike(/^main-\w+\.js$/), styles: fileLike(/^styles-\w+\.css$/) };
writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest));
