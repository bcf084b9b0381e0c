import { LIMITS } from '@battleship/engine';
import type { Options } from '../controls/segmented';

export const SIZE_OPTIONS: Options<number> = Array.from(
  { length: LIMITS.size.max - LIMITS.size.min + 1 },
  (_, step) => [LIMITS.size.min + step, String(LIMITS.size.min + step)],
);
