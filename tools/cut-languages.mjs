// Usage: node tools/cut-languages.mjs FOLDER [--watch]
// Cuts each language into the first screen's texts and the rest, as assets for the web app's build,
// and writes the `index.html` that lists them. With `--watch` their names stay the same as they change.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildSync } from 'esbuild';
import { FIRST_SCREEN_AREAS } from './lib/first-screen-words.mjs';

/** @typedef {import('@battleship/words').Catalogue} Catalogue */

const WORDS = 'libs/words/src';
const [folder = '', mode] = process.argv.slice(2);

/**
 * @param {string} entry
 * @param {'esm' | 'iife'} format
 */
function bundled(entry, format) {
  const options = { bundle: true, minify: true, target: 'es2022', format };
  return buildSync({ ...options, entryPoints: [entry], write: false }).outputFiles[0]?.text ?? '';
}

/**
 * Writes a file under a name of the kind that the server lets browsers keep for good, and gives that name.
 * @param {string} name
 * @param {string} text
 */
function writeAsset(name, text) {
  const hash = createHash('sha256').update(text).digest('hex').slice(0, 8).toUpperCase();
  const path = mode ? name : name.replace('.', `-${hash}.`);
  writeFileSync(join(folder, 'assets', path), text);
  return path;
}

/**
 * @param {string} code
 * @param {Catalogue} catalogue
 * @param {Catalogue} english stands in for any text that is missing
 */
function cut(code, catalogue, english) {
  /** @param {boolean} isFirst */
  const part = (isFirst) =>
    Object.fromEntries(
      Object.entries(english.messages)
        .filter(([area]) => FIRST_SCREEN_AREAS.includes(area) === isFirst)
        .map(([area, messages]) => [area, { ...messages, ...catalogue.messages[area] }]),
    );
  const first = { ...catalogue, messages: part(true) };
  return {
    code,
    name: catalogue.name,
    first: writeAsset(`languages/${code}-first.json`, JSON.stringify(first)),
    rest: writeAsset(`languages/${code}-rest.json`, JSON.stringify(part(false))),
  };
}

async function write() {
  const source = encodeURIComponent(bundled(`${WORDS}/built-in.ts`, 'esm'));
  const { BUILT_IN: english } = await import(`data:text/javascript,${source}`);
  const files = readdirSync(`${WORDS}/languages`).filter((file) => file.endsWith('.json'));
  const translated = files.map((file) => {
    const catalogue = JSON.parse(readFileSync(`${WORDS}/languages/${file}`, 'utf8'));
    return cut(basename(file, '.json'), catalogue, english);
  });
  const offered = JSON.stringify([cut('en', english, english), ...translated]);
  const preload = writeAsset('preload.js', bundled('apps/web/src/preload.ts', 'iife'));
  const tags =
    `<script type="application/json" id="languages">${offered}</script>` +
    `<script src="${preload}" defer></script>`;
  const page = readFileSync('apps/web/src/index.html', 'utf8');
  writeFileSync(
    join(folder, 'index.html'),
    page.replace(/<!-- Languages.*-->/, () => tags),
  );
}

if (!folder) throw new Error('Name the folder to write to.');
rmSync(join(folder, 'assets'), { recursive: true, force: true });
mkdirSync(join(folder, 'assets/languages'), { recursive: true });
await write();
if (mode === '--watch') {
  process.send?.('built');
  for (const source of [WORDS, 'apps/web/src/index.html'])
    watch(source, { recursive: true }, () => void write().catch(console.error));
}
