import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { BUILT } from '../../../testing/test-server';

const PACKAGES = join(BUILT, '../../../node_modules');
let folder;
beforeEach(() => (folder = realpathSync(mkdtempSync(join(tmpdir(), 'battleship-')))));
afterEach(() => rmSync(folder, { recursive: true, maxRetries: 5 }));

it.each([
  ['sqlite3', null, 'has no binary', 'install'],
  ['sqlite3', 'node_sqlite3.node', 'does not load', 'rebuild'],
  ['argon2', null, 'has no binary', 'install'],
  ['argon2', 'argon2.node', 'does not load', 'install'],
])(
  'says in one line what to run when %s, with the binary %s, %s',
  (name, binary, cause, script) => {
    // The command, beside a copy of the one package. It finds the others in the checkout.
    const copy = join(folder, 'node_modules', name);
    const filter = (path) => !/[\\/](build|prebuilds|deps)$/.test(path);
    cpSync(join(PACKAGES, name), copy, { recursive: true, filter });
    for (const part of ['main.js', 'languages'])
      cpSync(join(BUILT, part), join(folder, part), { recursive: true });
    if (binary) {
      const path = join(copy, 'build/Release', binary);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, 'For another machine');
    }
    const serve = ['main.js', 'serve', '--host=127.0.0.1', '--port=0', '--data=data'];
    const options = {
      cwd: folder,
      env: { NODE_PATH: PACKAGES },
      encoding: 'utf8',
      timeout: 25_000,
    };
    const { status, stderr } = spawnSync(process.execPath, serve, options);
    expect([status, ...stderr.trimEnd().split('\n')]).toEqual([1, expect.stringContaining(cause)]);
    expect(stderr).toContain(`npm run ${script} --prefix "${copy}"`);
  },
);
