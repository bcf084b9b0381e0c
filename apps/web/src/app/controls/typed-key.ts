type Keystroke = Pick<KeyboardEvent, 'key' | 'code'>;

/** One character that is neither a Latin letter nor a digit. Names such as `Enter` are longer. */
const NOT_LATIN = /^[^\p{Script=Latin}\d]$/u;
/** A letter or a vowel sign of an alphabet in which no chart is lettered. */
const ON_NO_CHART = /^(?![\p{Script=Latin}\p{Script=Cyrillic}])[\p{L}\p{M}]$/u;

/**
 * The key's name in lower case, for shortcuts. It is the Latin letter that was typed, wherever the
 * layout has put that, and otherwise the one that a US keyboard has in the same place.
 */
export function typedKey({ key, code }: Keystroke): string {
  const inPlace = /^Key(\w)$/.exec(code)?.[1];
  return (inPlace && NOT_LATIN.test(key) ? inPlace : key).toLowerCase();
}

/**
 * What a key adds to a typed square. The top row gives digits, though AZERTY needs Shift for them,
 * and a Greek, Hebrew or Thai keyboard gives the Latin letters that are printed on it.
 */
export function squareCharacter({ key, code }: Keystroke): string {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit && /^\D$/u.test(key)) return digit;
  return ON_NO_CHART.test(key) ? typedKey({ key, code }).toUpperCase() : key;
}
