import { build } from './lib/build.mjs';
import { install } from './lib/install.mjs';
import { become } from './lib/run.mjs';

install();
build();
await become('dist/apps/api/main.js', 'serve');
