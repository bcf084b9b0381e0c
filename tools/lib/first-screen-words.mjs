import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** The areas of the catalogue that come with the web app's first screen. The build checks this list. */
export const FIRST_SCREEN_AREAS = ['app', 'connection', 'home', 'request', 'site', 'term'];

const WORDS = 'libs/words/src';

/** @type {(text: string, pattern: RegExp) => string[]} */
const captured = (text, pattern) => [...text.matchAll(pattern)].flatMap(([, part]) => part ?? []);

/** The areas that each export of `@battleship/words` reads: `homeText` its own, `inWords` the refusals. */
function areasByExport() {
  const areas = readFileSync(`${WORDS}/areas.ts`, 'utf8').matchAll(/(\w+) = area\('(\w+)'\)/g);
  const reads = new Map([...areas].map(([, name = '', area = '']) => [name, [area]]));
  for (const file of readdirSync(WORDS).filter((name) => /^(?!areas\.)[\w-]+\.ts$/.test(name))) {
    const code = readFileSync(`${WORDS}/${file}`, 'utf8');
    const read = [
      ...captured(code, /messageIn\('(\w+)'/g),
      ...captured(code, /\b(\w+Text)\b/g).flatMap((name) => reads.get(name) ?? []),
    ];
    for (const name of captured(code, /export (?:function|const) (\w+)/g)) reads.set(name, read);
  }
  return reads;
}

/**
 * Finds where the first screen could show a text that has not been downloaded.
 * @param {string[]} sources the files that are bundled into it
 */
export function faultsInFirstScreen(sources) {
  const reads = areasByExport();
  const unread = new Set(FIRST_SCREEN_AREAS);
  const faults = [];
  for (const file of sources.filter((path) => /^(apps|libs)\/(?!words\/).*\.ts$/.test(path))) {
    const code = [file, file.replace(/ts$/, 'html')]
      .filter((path) => existsSync(path))
      .map((path) => readFileSync(path, 'utf8'))
      .join('\n');
    const imported = captured(code, /import \{([^}]*)\} from '@battleship\/words/g).join();
    for (const area of captured(imported, /(\w+)/g).flatMap((name) => reads.get(name) ?? [])) {
      unread.delete(area);
      if (!FIRST_SCREEN_AREAS.includes(area))
        faults.push(`${file} reads "${area}", which is not in FIRST_SCREEN_AREAS.`);
    }
    if (/(?<!withWords\(\s*)\bimport\(/.test(code))
      faults.push(`${file} has an import() that is not inside withWords().`);
    if (/@defer(?! \(when hasWords\(\)[;)])/.test(code))
      faults.push(`${file} has a @defer that does not start with "when hasWords()".`);
  }
  const spare = [...unread].map((area) => `"${area}" need not be in FIRST_SCREEN_AREAS.`);
  return [...new Set(faults), ...spare];
}
