import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { provideBinary } from './binaries.mjs';
import { attempt, fail, ROOT } from './run.mjs';

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(file) {
  const path = join(ROOT, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** npm records what it installed, so a checkout that was installed by hand is not done again. */
function matchesLockFile() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

function checkNodeVersion() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major >= 24 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  fail(`Battleship needs Node 20.19, 22.12, 24 or later, and this is ${process.versions.node}.`);
}

/**
 * Installs the dependencies, unless they are there already. Only those that the command needs get
 * to run their install scripts, so that playing never waits for what only a test needs.
 * @param {string[]} natives the packages with a binary of their own that it needs
 */
export function install(...natives) {
  checkNodeVersion();
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  if (!matchesLockFile() && !attempt('npm', ['ci', ...flags]))
    fail('The dependencies could not be installed: npm says why above.');
  for (const name of natives) {
    const failure = provideBinary(name);
    if (failure) fail(failure);
  }
}

/** What a server needs. */
export const FOR_SERVING = ['sqlite3', 'argon2'];
