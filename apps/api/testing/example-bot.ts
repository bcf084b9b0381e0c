import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { BUILT, until } from './test-server';

/** The built example bot, in a process of its own that ends with the test. */
export function runBot(server, { token }, ...args) {
  const child = spawn(
    process.execPath,
    [join(BUILT, '../../examples/bot.js'), server.url, ...args],
    {
      env: { BATTLESHIP_TOKEN: token },
    },
  );
  const bot = {
    output: '',
    exited: once(child, 'close'),
    says: (pattern) => until(() => pattern.exec(bot.output)),
    close: () => child.kill('SIGKILL'),
  };
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => (bot.output += text));
  server.toClose.push(bot);
  return bot;
}
