// Records what this version offers and stores, for later versions to be tested against.
import { build } from './lib/build.mjs';
import { FOR_SERVING, install } from './lib/install.mjs';
import { run } from './lib/run.mjs';

install(...FOR_SERVING);
build('api');
run('jest', ['--config=apps/api/jest.config.js', '--testMatch=**/testing/releases/record.ts']);
