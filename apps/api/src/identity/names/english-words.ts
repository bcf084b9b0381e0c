import { dictionary } from '@zxcvbn-ts/language-en';

// The commonest come first. Further down are scraps of every language.
const BY_USE = dictionary['commonWords-en'];
const FIRST_NAMES = new Set(dictionary['firstnames-en']);
const SURNAMES = new Set(dictionary['lastnames-en'].slice(0, 300));

/** Nearly any two letters are in the list somewhere, so short words and slang are named here. */
const SHORT_WORDS = ['my', 'ur', 'mr', 'me', 'of', 'up', 'lil', 'dip', 'wad', 'hub'];
const WORDS = new Set([
  ...SHORT_WORDS,
  ...BY_USE.slice(0, 3500).filter((word) => word.length === 3 && !FIRST_NAMES.has(word)),
  ...BY_USE.slice(0, 15_000).filter((word) => word.length > 3),
]);
const ENDING = /^(|e?s|z|e?d|e?rs?|ing|y|ies|o)$/;

/** Whether small letters are no more than the ending of an English word. */
export function isEnding(letters: string): boolean {
  return ENDING.test(letters);
}

/** Whether small letters are everyday English words run together, as "bigbad" is. None are too. */
export function isEnglish(letters: string): boolean {
  if (letters === '') return true;
  for (let end = letters.length; end > 1; end--) {
    const rest = letters.slice(end);
    if (WORDS.has(letters.slice(0, end)) && ((end > 3 && isEnding(rest)) || isEnglish(rest)))
      return true;
  }
  return false;
}

/** Whether a word is one of the commonest English surnames, or else no English at all. */
export function isSurname(word: string): boolean {
  return SURNAMES.has(word) || !isEnglish(word);
}
