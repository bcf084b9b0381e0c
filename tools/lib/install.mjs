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

function sqliteLoads() {
  return spawnSync(process.execPath, ['-e', 'require("sqlite3")'], { cwd: ROOT }).status === 0;
}

function checkNodeVersion() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major >= 24 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  fail(`Battleship needs Node 20.19, 22.12, 24 or later, and this is ${process.versions.node}.`);
}

/** Installs the dependencies, unless they are there already. */
export function install() {
  checkNodeVersion();
  if (matchesLockFile() && sqliteLoads()) return;

  console.log('Installing dependencies. Where sqlite3 has no prebuilt binary it is compiled,');
  console.log('which takes a few minutes and needs a C++ compiler, make and Python.');
  // Newer npm versions do not promise to pass the setting in .npmrc on to Cypress.
  process.env.CYPRESS_INSTALL_BINARY = '0';
  process.env.JOBS ??= 'max';
  if (attempt('npm', ['ci', '--include=dev', '--ignore-scripts=false']) && sqliteLoads()) return;

  const canCompile = [['c++', 'g++', 'clang++'], ['make'], ['python3', 'python']].every(
    findProgram,
  );
  fail(
    canCompile
      ? 'The dependencies could not be installed: npm says why above.'
      : 'The install failed. If sqlite3 had to be compiled, install a C++ compiler, make and Python (on Debian: apt install build-essential python3) and try again.',
  );
}
