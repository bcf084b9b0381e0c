import type { Insights } from '@battleship/contracts';
import { percent } from '@battleship/ui';
import { insightsText as t } from '@battleship/words';
import type { Scale } from '../line-plot';

/** One figure of a player's, duel by duel, ready to be plotted. */
export interface Trend {
  readonly figure: 'accuracy' | 'luck';
  readonly values: readonly number[];
  /** The same values or, where there are too many to follow, their running mean. */
  readonly line: readonly number[];
  readonly scale: Scale;
  readonly base?: number;
  readonly format: (value: number) => string;
  readonly summary: string;
}

/** Up to so many duels, the line goes through each. */
const FEW = 12;
const LONGEST_SPAN = 20;

/** Over how many duels the line takes its mean. */
export function spanFor(duels: number): number {
  return duels <= FEW ? 1 : Math.min(LONGEST_SPAN, Math.ceil(duels / 5));
}

const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Each value's neighbours on both sides count, so the line neither lags nor starts on one odd duel. */
function runningMean(values: readonly number[]): number[] {
  const span = spanFor(values.length);
  return values.map((_, index) => {
    const from = Math.max(0, Math.min(index - Math.floor(span / 2), values.length - span));
    return meanOf(values.slice(from, from + span));
  });
}

export const luckInWords = (luck: number): string => t('signed', { value: luck });

function trendOf(
  figure: Trend['figure'],
  values: readonly number[],
  format: Trend['format'],
): Omit<Trend, 'scale'> {
  const line = runningMean(values);
  const summary = t(`plot.${figure}`, {
    duels: values.length,
    first: format(line[0] ?? 0),
    last: format(line.at(-1) ?? 0),
    mean: format(meanOf(values)),
  });
  return { figure, values, line, format, summary };
}

/** Accuracy and luck, for one duel or more. */
export function trendsOf(matches: Insights['matches']): Trend[] {
  const accuracies = matches.map(({ accuracy }) => accuracy);
  const lucks = matches.map(({ luck }) => luck);
  const low = Math.max(0, Math.floor(10 * Math.min(...accuracies) - 0.5) / 10);
  const reach = Math.ceil(Math.max(1, ...lucks.map(Math.abs)) + 0.5);
  return [
    { ...trendOf('accuracy', accuracies, percent), scale: { low, high: 1 } },
    { ...trendOf('luck', lucks, luckInWords), scale: { low: -reach, high: reach }, base: 0 },
  ];
}
