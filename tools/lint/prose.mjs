/** Stands for whatever is put into a template literal. */
export const HOLE = '§';

export const MESSAGES = { stray: 'Move “{{text}}” to the catalogue: see docs/words.md.' };

/** A word with its punctuation. `ShotFired`, `aria-label`, `a.b` and `12px` are not words. */
const WORD = /^[("“‘]*(\p{L}|§’)[\p{Ll}’']+[)"”,.:;!?…]*$/u;
/** A media query, a value with a design token, or declarations. */
const CSS = /^\([a-z-]+: [\w-]+\)$|var\(--|^[a-z-]+: [\w-]+; [a-z-]+: /;
const ROUTE = /^(GET|POST|PUT|PATCH|DELETE) [a-z]+$/;

/**
 * Whether a string looks meant for a person: it has a word that is capitalised, or that stands
 * beside a space, or that ends a sentence. A single word in lower case could as well be a code.
 * @param {string} text
 */
export function isProse(text) {
  if (CSS.test(text) || ROUTE.test(text)) return false;
  const words = text.split(/\s+/).filter((token) => WORD.test(token));
  return words.some((word) => /\s/.test(text) || /\p{Lu}|[.!?…]$/u.test(word));
}

/**
 * What a report quotes.
 * @param {string} text
 */
export function excerpt(text) {
  return text.trim().replaceAll(/\s+/g, ' ').replaceAll(HOLE, '…').slice(0, 40);
}
