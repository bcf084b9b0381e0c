import type { Random } from '@battleship/engine';

/** For dealing fleets, which a rival must not be able to predict. */
export const secureRandom: Random = () =>
  (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) / 2 ** 32;
