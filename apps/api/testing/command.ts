import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { BUILT } from './test-server';

/** Runs the built `battleship` command, in English even on Windows, whose locale is no variable. */
export function runCommand(args, env = {}, through = []) {
  const [file, ...rest] = [...through, process.execPath, join(BUILT, 'main.js'), ...args];
  const child = spawn(file, rest, { env: { LANG: 'C.UTF-8', ...env } });
  const run = { child, output: '', exited: once(child, 'close').then(([status]) => status) };
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => (run.output += text));
  return run;
}

export async function expectOneLine(run, cause) {
  expect(await run.exited).toBe(1);
  expect(run.output.trimEnd().split('\n')).toEqual([expect.stringMatching(cause)]);
}
