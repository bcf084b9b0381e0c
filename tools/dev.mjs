import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { FOR_SERVING, install } from './lib/install.mjs';
import { invocation, ROOT } from './lib/run.mjs';

install(...FOR_SERVING);

// Angular's server starts from the page that this writes.
const cutter = fork('tools/cut-languages.mjs', ['tmp/dev/languages', '--watch'], { cwd: ROOT });
await once(cutter, 'message');

// The API waits for the watcher's own first bundle. Started any sooner it would be restarted by
// that, and the admin's set-up link that it had just printed would be dead.
const bundler = fork('tools/bundle-api.mjs', ['tmp/dev/api', '--watch'], { cwd: ROOT });
/** @type {import('node:child_process').ChildProcess[]} */
const children = [cutter, bundler];
const stopAll = () => children.forEach((child) => child.kill());
bundler.on('exit', stopAll);
process.on('SIGINT', stopAll).on('SIGTERM', stopAll);

// Angular's server on port 4200 passes /api and /socket.io on to port 3100, and /console to the
// admin app's server on port 4300: see apps/web/proxy.json.
const serve = ['serve', '--host=127.0.0.1', '--port=3100', '--data=tmp/dev/data'];
const servers = [
  [
    'node',
    '--watch',
    '--watch-preserve-output',
    'tmp/dev/api/main.js',
    ...serve,
    '--public-url=http://localhost:4200',
  ],
  ['nx', 'serve', 'web'],
  ['nx', 'serve', 'admin'],
];
bundler.once('message', () => {
  for (const [command = '', ...args] of servers) {
    const [file, rest, options] = invocation(command, args);
    children.push(spawn(file, rest, { ...options, stdio: 'inherit' }).on('exit', stopAll));
  }
});
