import { build } from './lib/build.mjs';
import { FOR_SERVING, install } from './lib/install.mjs';
import { become } from './lib/run.mjs';

install(...FOR_SERVING);
build();
await become('dist/apps/api/main.js', 'serve');
