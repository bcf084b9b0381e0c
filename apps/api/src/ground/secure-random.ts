import { randomInt } from 'node:crypto';
import type { Random } from '@battleship/engine';

const RANGE = 2 ** 47;

/** The dice for layouts, salts, ids and codes, none of which may be predictable. */
export const secureRandom: Random = () => randomInt(RANGE) / RANGE;
