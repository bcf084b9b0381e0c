import { deepEqual, equal, match } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { hasCompiler, provideBinary } from './binaries.mjs';
import { quietly, ROOT } from './run.mjs';

const ADDON = '#include <node_api.h>\nNAPI_MODULE_INIT() { return exports; }\n';

/**
 * A project with one package, whose install script succeeds in fetching a binary that cannot load.
 * @param {import('node:test').TestContext} context
 * @param {Record<string, string>} changes to the package's files
 */
function project(context, changes = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'battleship-'));
  context.after(() => rmSync(folder, { recursive: true, maxRetries: 3 }));
  const files = {
    '../../package.json':
      '{ "dependencies": { "native": "1.0.0" }, "allowScripts": { "native": true } }',
    'package.json':
      '{ "name": "native", "version": "1.0.0", "scripts": { "install": "node fetch" } }',
    'fetch.js': `fs = require('fs');
      fs.mkdirSync('build/Release', { recursive: true });
      fs.writeFileSync('build/Release/native.node', 'For another machine');`,
    'index.js': "require('./build/Release/native.node');",
    'binding.gyp': '{ "targets": [{ "target_name": "native", "sources": ["native.c"] }] }',
    'native.c': ADDON,
    ...changes,
  };
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, 'node_modules/native', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  return folder;
}

const compiling = { skip: !hasCompiler() && 'there is no compiler' };

test('compiles a package whose downloaded binary does not load', compiling, (context) => {
  const cwd = project(context);
  equal(provideBinary('native', cwd), null);
  execFileSync(process.execPath, ['-e', 'require("native")'], { cwd });
});

test('says why a package could not be compiled', compiling, (context) => {
  const cwd = project(context, { 'native.c': '#error Holed\n' });
  match(provideBinary('native', cwd) ?? '', /Holed[^]*native has to be compiled, and could not be/);
});

test('lets node-pty’s helper be run', { skip: process.platform === 'win32' }, (context) => {
  const helper = `prebuilds/darwin-${process.arch}/spawn-helper`;
  const cwd = project(context, { 'index.js': '', [helper]: '' });
  equal(provideBinary('native', cwd), null);
  equal(statSync(join(cwd, 'node_modules/native', helper)).mode & 0o111, 0o111);
});

test('npm knows every setting of the project’s', () => {
  for (const folder of [ROOT, join(ROOT, 'tools/bench/peer')]) {
    const { ok, output } = quietly('npm', ['run', '--loglevel=warn'], folder);
    deepEqual([ok, output.match(/npm warn.*project.*/g)], [true, null]);
  }
});
