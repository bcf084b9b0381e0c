import { spawn } from 'node:child_process';
import { FOR_SERVING, install } from './lib/install.mjs';
import { run, spawnOptions } from './lib/run.mjs';

install(...FOR_SERVING);
run('node', ['tools/bundle-api.mjs', 'tmp/dev/api']);

// Angular's server on port 4200 passes /api and /socket.io on to port 3100, and /console to the
// admin app's server on port 4300: see apps/web/proxy.json.
const serve = ['serve', '--host=127.0.0.1', '--port=3100', '--data=tmp/dev/data'];
const children = [
  ['node', 'tools/bundle-api.mjs', 'tmp/dev/api', '--watch'],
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
].map(([command = '', ...args]) => spawn(command, args, { ...spawnOptions(), stdio: 'inherit' }));

const stopAll = () => children.forEach((child) => child.kill());
for (const child of children) child.on('exit', stopAll);
process.on('SIGINT', stopAll).on('SIGTERM', stopAll);
