import { install } from './lib/install.mjs';
import { run } from './lib/run.mjs';

install();
run('prettier', ['--check', '.']);
run('nx', ['run-many', '--targets=lint,typecheck', '--output-style=static']);
run('eslint', ['eslint.config.mjs', 'jest.preset.js']);
