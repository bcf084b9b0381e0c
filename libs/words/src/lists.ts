import { currentLanguage } from './language';
import { memoised } from './memoised';

const listFormat = memoised(
  (locale, options?: Intl.ListFormatOptions) => new Intl.ListFormat(locale, options),
);

/** "A, B and C", "A, B or C", or "A, B, C". */
export function listOf(
  items: readonly string[],
  joinedBy: 'and' | 'or' | 'commas' = 'and',
): string {
  // `Intl` has no style of commas alone: its lists of units have "and" in German, and only spaces in Russian.
  if (joinedBy === 'commas') return items.join(', ');
  const type = joinedBy === 'and' ? 'conjunction' : 'disjunction';
  return listFormat(currentLanguage().locale, { type }).format(items);
}
