import { SERIES_LENGTHS, type BestOf } from '@battleship/engine';
import { newGameText } from '@battleship/words';
import type { Options } from '../controls/segmented';

export const seriesOptions = (): Options<BestOf | null> => [
  [null, newGameText('runningScore')],
  ...SERIES_LENGTHS.map((bestOf) => [bestOf, newGameText('bestOf', { bestOf })] as const),
];
