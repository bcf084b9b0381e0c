import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * How to start one of the workspace's tools. On Windows they are `.cmd` files, which need a shell,
 * and Node warns unless a shell is given its command as one line.
 * @param {string} command
 * @param {string[]} args
 * @returns {[string, string[], { cwd: string, env: NodeJS.ProcessEnv, shell: boolean }]}
 */
export function invocation(command, args, cwd = ROOT) {
  const PATH = [join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  const options = { cwd, env: { ...process.env, PATH }, shell: process.platform === 'win32' };
  if (!options.shell) return [command, args, options];
  return [[command, ...args.map((arg) => `"${arg}"`)].join(' '), [], options];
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
  const [file, rest, options] = invocation(command, args);
  return spawnSync(file, rest, { ...options, stdio: 'inherit' }).status === 0;
}

/**
 * Runs a command whose output matters only if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {string} cwd
 */
export function quietly(command, args, cwd) {
  const [file, rest, options] = invocation(command, args, cwd);
  const { status, stdout, stderr, error } = spawnSync(file, rest, {
    ...options,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return { ok: status === 0, output: error?.message ?? stdout + stderr };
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
  const ending = process.platform === 'win32' ? '.exe' : '';
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + ending)))
    .find(existsSync);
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
