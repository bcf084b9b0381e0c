const { mkdirSync, readdirSync, readFileSync, writeFileSync } = require('node:fs');
const { join, sep } = require('node:path');

const PROJECT = join(__dirname, '..');
const GROUPS = 10;

/** A spec that replaces something, or reads the log, needs modules of its own. */
const NEEDS_OWN_MODULES = /\bjest\.|\buseLog\b/;

/**
 * Jest loads the server's 2,400 modules afresh for each test file, which takes longer than most files'
 * tests do. This writes a few files that each run many specs, and gives the `testMatch` by which every
 * spec that is not `ignored` runs once. Each test still has a server and a database of its own.
 */
function groupSpecs(ignored, folder) {
  const specs = readdirSync(join(PROJECT, 'src'), { recursive: true })
    .map((path) => `src/${path.replaceAll(sep, '/')}`)
    .filter((path) => path.endsWith('.spec.ts'))
    .filter((path) => !ignored.some((pattern) => new RegExp(pattern).test(`/${path}`)))
    .sort();
  const alone = specs.filter((path) =>
    NEEDS_OWN_MODULES.test(readFileSync(join(PROJECT, path), 'utf8')),
  );
  const together = specs.filter((path) => !alone.includes(path));

  mkdirSync(join(PROJECT, 'tmp', folder), { recursive: true });
  const groups = Array.from({ length: GROUPS }, (_, group) => {
    const lines = together
      .filter((_, index) => index % GROUPS === group)
      .map((path) => `describe('${path}', () => void require('../../${path}'));\n`);
    const file = `tmp/${folder}/group-${group + 1}.js`;
    writeFileSync(join(PROJECT, file), lines.join(''));
    return file;
  });
  return [...groups, ...alone].map((path) => `<rootDir>/${path}`);
}

module.exports = { groupSpecs };
