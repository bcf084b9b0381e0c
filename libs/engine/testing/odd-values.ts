import fc from 'fast-check';

/** Text that has broken parsers, queries, pages and spreadsheets. */
export const oddText = fc.oneof(
  fc.constantFrom(
    ...[
      '',
      ' ',
      '\0',
      'a\0b',
      '\ud800',
      '\u202e',
      '\u001b[2J',
      '%',
      '%00',
      '_',
      '\\',
      "' OR 1=1 --",
    ],
    ...['__proto__', 'constructor', '<b>x</b>', '=1+1', '$1', ':q', '?', 'a'.repeat(3000)],
    ...[
      '0',
      '-1',
      '1.5',
      '1e400',
      'NaN',
      '4294967296',
      '9007199254740991',
      '9999-99-99',
      '0000-01-01',
    ],
  ),
  fc.string({ unit: 'binary', maxLength: 8 }),
);

const oddNumber = fc.constantFrom(-1, 0, 1.5, 6, 16, 2 ** 31, 2 ** 53 - 1, -(2 ** 53), 1e308);

const oddValue = fc.oneof(
  oddText,
  oddNumber,
  fc.constantFrom(null, undefined, true, [], {}, [null], [[]], { length: 1e9 }, { toString: 1 }),
  fc.jsonValue({ maxDepth: 2 }),
);

/** A good value with one part of it, at any depth, put wrong: this gets past the first checks. */
export function spoilt(good) {
  if (typeof good === 'number') return fc.oneof(oddNumber, oddValue);
  if (typeof good === 'string') return fc.oneof(oddText, oddValue);
  if (typeof good !== 'object' || good === null || Object.keys(good).length === 0) return oddValue;
  const withOneSpoilt = fc
    .constantFrom(...Object.keys(good))
    .chain((key) =>
      spoilt(good[key]).map((value) =>
        Object.assign(Array.isArray(good) ? [] : {}, good, { [key]: value }),
      ),
    );
  return fc.oneof({ arbitrary: withOneSpoilt, weight: 9 }, oddValue);
}
