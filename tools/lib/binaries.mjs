import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, quietly, ROOT } from './run.mjs';

/**
 * In a process of its own, since a binary that does not suit the machine may crash as it loads.
 * @param {string} name
 * @param {string} cwd
 */
function loads(name, cwd) {
  return spawnSync(process.execPath, ['-e', `require("${name}")`], { cwd }).status === 0;
}

export function hasCompiler() {
  return [['c++', 'g++', 'clang++'], ['make'], ['python3', 'python']].every(findProgram);
}

/** What to do if compiling fails. Windows and macOS cannot be asked whether their tools are there. */
function remedy() {
  if (process.platform === 'win32')
    return 'It needs Python, and Visual Studio’s “Desktop development with C++”.';
  if (process.platform === 'darwin') return 'It needs Xcode’s tools: xcode-select --install.';
  return hasCompiler()
    ? 'The reason is above.'
    : 'Install a C++ compiler, make and Python (on Debian: apt install build-essential python3) and try again.';
}

/**
 * Gives an installed package a binary that loads: its makers' own, or else one compiled here.
 * @param {string} name
 * @param {string} cwd the folder in which it is installed
 * @returns {string | null} why it could not
 */
export function provideBinary(name, cwd = ROOT) {
  // node-pty is published without the right to run the program by which it starts others on macOS.
  const helper = join(cwd, 'node_modules', name, `prebuilds/darwin-${process.arch}/spawn-helper`);
  if (existsSync(helper)) chmodSync(helper, 0o755);
  if (loads(name, cwd)) return null;

  console.log(`Fetching ${name}’s binary, or else compiling it, which can take a few minutes.`);
  process.env.JOBS ??= 'max';
  let last = quietly('npm', ['rebuild', name, '--ignore-scripts=false'], cwd);
  // An install script is content with any download, such as one that needs a newer C library.
  if (last.ok && !loads(name, cwd)) {
    console.log(`That binary does not load on this machine, so ${name} is being compiled.`);
    last = quietly('npm', ['explore', name, '--', 'node-gyp', 'rebuild'], cwd);
  }
  if (loads(name, cwd)) return null;
  const tail = last.output.trimEnd().split('\n').slice(-40).join('\n');
  return `${tail}\n${name} has to be compiled, and could not be. ${remedy()}`;
}
