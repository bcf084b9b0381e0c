import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, fail, findProgram, ROOT } from './run.mjs';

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

/** @param {string} name */
function loads(name) {
  return spawnSync(process.execPath, ['-e', `require("${name}")`], { cwd: ROOT }).status === 0;
}

function checkNodeVersion() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major >= 24 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  fail(`Battleship needs Node 20.19, 22.12, 24 or later, and this is ${process.versions.node}.`);
}

/** @param {string} name */
function provideBinary(name) {
  if (loads(name)) return;
  console.log(`Fetching ${name}’s binary, or else compiling it, which can take a few minutes.`);
  process.env.JOBS ??= 'max';
  if (attempt('npm', ['rebuild', name, '--ignore-scripts=false']) && loads(name)) return;
  const canCompile = [['c++', 'g++', 'clang++'], ['make'], ['python3', 'python']].every(
    findProgram,
  );
  fail(
    canCompile
      ? `${name} could not be built: npm says why above.`
      : `${name} has to be compiled. Install a C++ compiler, make and Python (on Debian: apt install build-essential python3) and try again.`,
  );
}

/**
 * Installs the dependencies, unless they are there already. Only those that the command needs get
 * to run their install scripts, so that playing never waits for what only a test needs.
 * @param {string[]} natives the packages with a binary of their own that it needs
 */
export function install(...natives) {
  checkNodeVersion();
  if (!matchesLockFile() && !attempt('npm', ['ci', '--include=dev', '--ignore-scripts']))
    fail('The dependencies could not be installed: npm says why above.');
  natives.forEach(provideBinary);
}

/** What a server needs. */
export const FOR_SERVING = ['sqlite3', 'argon2'];
