import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** How the workspace's tools are started. On Windows they are `.cmd` files, which need a shell. */
export function spawnOptions() {
  const PATH = [join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  return { cwd: ROOT, env: { ...process.env, PATH }, shell: process.platform === 'win32' };
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @returns {boolean} whether it succeeded
 */
export function attempt(command, args) {
  return spawnSync(command, args, { ...spawnOptions(), stdio: 'inherit' }).status === 0;
}

/**
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, args) {
  if (!attempt(command, args)) fail(`Failed: ${command} ${args.join(' ')}`);
}

/**
 * @param {string[]} names
 * @returns {string | undefined} the first of these programs that is on the PATH
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * Runs a built program in this very process, so that every signal and key reaches it.
 * @param {string} program
 * @param {string[]} args to go before those that this was given
 */
export async function become(program, ...args) {
  process.argv.splice(2, 0, ...args);
  await import(pathToFileURL(join(ROOT, program)).href);
}
