import { termText } from '@battleship/words';

/** A chance in words. One that is neither impossible nor certain is never rounded to look so. */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return termText('percentUnder', { share: 0.01 });
  if (share > 0.995 && share < 1 - 1e-9) return termText('percentOver', { share: 0.99 });
  return termText('percent', { share });
}

/** A number to one decimal place, or a dash for none. */
export function tenths(value: number | null): string {
  return value === null ? '–' : termText('tenths', { value });
}
