import { build } from './lib/build.mjs';
import { FOR_SERVING, install } from './lib/install.mjs';

install(...FOR_SERVING);
build();
