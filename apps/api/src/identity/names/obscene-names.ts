import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { isEnding, isEnglish, isSurname } from './english-words';

/** No name holds these by chance, so they count even in the middle of a word. */
const UNMISTAKABLE = new RegExp(
  [
    ...['^f.?ck$', 'bitch', 'blowjob', 'handjob', 'buttplug', 'deepthro', 'ejacul'],
    ...['gangbang', 'jerkoff', 'm.sturbate', 'masterbate', 'nigger', 'pussy', 'retard', 'hentai'],
  ].join('|'),
);
/** These are looked for across spaces and marks too. With the rest, "Ana Lopez" would be refused. */
const LONG_SLURS = ['africoon', 'chingchong', 'nigger', 'retard', 'spastic', 'tranny'];
/** The library's loosest spellings, which are names far more often than they are insults. */
const FAR_FETCHED = /^(fu+|f[aeio]ck|bich|abb?os?|abb?eed|felch|ngg(a|er)|[a-z]anal|annal)$/;
/** Whole words that are names too, and pass beside another name. */
const ALSO_NAMES = /^(dick|dyke|fuk|hooker|kike|negro|semen)$/;
/** The English words with which surnames start and end, as Vandyke and Dickson do. */
const SURNAME_START = /^(van|von|mac|ben)$/;
const SURNAME_END = /^(s?on|s?man|ford|field|s?tone|wood|burn|well|ham|ton|ley|sk[iy]|m?ings)$/;

const LETTER_FOR: Readonly<Record<string, string>> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's' };

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** A place in a name where the library finds one of its terms. */
interface Find {
  readonly term: string;
  /** As it is written there, and what stands on each side, in small letters. */
  readonly text: string;
  readonly before: string;
  readonly after: string;
}

function findsIn(name: string): Find[] {
  const plain = (text: string): string =>
    text.toLowerCase().replace(/\d(?=\d*[a-z])/g, (digit) => LETTER_FOR[digit] ?? digit);
  const finds = matcher.getAllMatches(name).map((match) => {
    const term = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord;
    const found = name.slice(match.startIndex, match.endIndex + 1).toLowerCase();
    // Some patterns take in the next letter too, as "cocks" does in "cocksucker".
    const text = term !== undefined && found.startsWith(term) ? term : found;
    return {
      term: term ?? text,
      text,
      before: plain(name.slice(0, match.startIndex)),
      after: plain(name.slice(match.startIndex + text.length)),
    };
  });
  // A number such as 455 spells nothing.
  return finds.filter(({ text }) => /[a-z]/.test(text) && !FAR_FETCHED.test(text));
}

/** The library takes "fuk" for "fuck", and Fukuda starts with that. */
function isUnmistakable({ term, text }: Find): boolean {
  return UNMISTAKABLE.test(text) || (term !== 'fuck' && UNMISTAKABLE.test(term));
}

/** Whether the term stands alone, or the rest of its word is English too. */
function readsAsEnglish({ term, text, before, after }: Find): boolean {
  const start = /\p{L}*$/u.exec(before)?.[0] ?? '';
  const end = /^\p{L}*/u.exec(after)?.[0] ?? '';
  if (start === '' && end === '' && ALSO_NAMES.test(text)) {
    const [earlier, later] = [before.match(/\p{L}{2,}/gu), after.match(/\p{L}{2,}/gu)];
    return (earlier ?? []).every(isEnglish) && !(later ?? []).some(isSurname);
  }
  // An ending may double the last letter, as "shitty" does.
  const ending = end.startsWith(text.slice(-1)) ? end.replace(/^(.)\1*/u, '') : end;
  // Some patterns stop short of their term, as "fellat" does.
  const isWord = [end, ending].some(isEnding) || isEnglish(end) || text + end === term;
  return isWord && isEnglish(start) && !SURNAME_START.test(start) && !SURNAME_END.test(end);
}

/**
 * Whether a name holds an English obscenity or slur. Their letters turn up by chance in the names of
 * every language, so "Dikshit" and "Semenov" pass where "bullshit" and "semenface" do not.
 */
export function isObscene(name: string): boolean {
  const plain = name.normalize('NFKD').replace(/[\p{M}\p{Cf}]/gu, '');
  const words = plain.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/[_.-]/g, ' ');
  const undecorated = plain.replace(/\d+|^xx|xx$/gi, ' ');
  const joined = plain.replace(/[\s\p{P}]/gu, '');
  const isSpeltOut = /^(\p{L}[\s\p{P}]+){2,}\p{L}$/u.test(plain);
  return (
    [...new Set([plain, words, undecorated, isSpeltOut ? joined : plain])]
      .flatMap(findsIn)
      .some((find) => isUnmistakable(find) || readsAsEnglish(find)) ||
    findsIn(joined).some((find) => LONG_SLURS.includes(find.term) && readsAsEnglish(find))
  );
}
