import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from './random';

/** Neighbouring seeds start alike, and take about this many draws to drift apart. */
const WARM_UP_DRAWS = 12;

/** Repeatable dice for AIs and tests. Never use them for anything that must stay secret. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  for (let draw = 0; draw < WARM_UP_DRAWS; draw++) generator.next();
  return () => uniformFloat64(generator);
}
