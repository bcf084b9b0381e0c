import { readLanguage } from '@battleship/words/files';
import { IntlMessageFormat } from 'intl-messageformat';

const literalsIn = (parts) =>
  parts.flatMap((part) => {
    if ('options' in part)
      return Object.values(part.options).flatMap(({ value }) => literalsIn(value));
    if ('children' in part) return literalsIn(part.children);
    return part.type === 0 ? [part.value] : [];
  });

/** Only the words, with a space either side, so that one phrase is found in another only as whole words. */
const wordsOf = (text) => ` ${(text.match(/[\p{L}\d’]+/gu) ?? []).join(' ')} `;

/** Each run of words that a language's messages have between their parameters, and its ships' names. */
function phrasesOf(code): string[] {
  const { messages, ships } = readLanguage(code);
  const texts = [...Object.values(messages), ...Object.values(ships)].flatMap(Object.values);
  const parse = (text) =>
    new IntlMessageFormat(text, 'en', {}, { ignoreTag: !text.includes('</') });
  return [
    ...new Set<string>(texts.flatMap((text) => literalsIn(parse(text).getAst())).map(wordsOf)),
  ];
}

const foreignTo = new Map<string, string[]>();

/** The English phrases that this language does not use itself. A lone letter may be a row or a key. */
function englishFor(code) {
  if (!foreignTo.has(code)) {
    const own = phrasesOf(code).join('|');
    const isForeign = (phrase) => /\p{L}{2}/u.test(phrase) && !own.includes(phrase);
    foreignTo.set(code, phrasesOf('en').filter(isForeign));
  }
  return foreignTo.get(code);
}

/** Runs in the page: all that it shows or tells a screen reader, and the names among that. */
function readPage(skipped) {
  const SPOKEN = ['aria-label', 'aria-description', 'aria-roledescription', 'aria-valuetext'];
  const texts = [document.title];
  for (const element of document.body.querySelectorAll('*')) {
    if (element.closest(skipped)) continue;
    for (const name of [...SPOKEN, 'title', 'placeholder', 'alt'])
      texts.push(element.getAttribute(name) ?? '');
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
  }
  const names = [...document.querySelectorAll('bdi')].map((name) => name.textContent);
  return { texts: [...new Set(texts)], names: names.filter((name) => name.trim()) };
}

const NOT_PROSE = 'script, style, noscript, code, pre';
/** What was said before a change of language is not said again. */
const SAID_ALREADY = '.cdk-live-announcer-element, .xterm';

function withEnglish(texts, code) {
  return texts.flatMap((text) => {
    const words = wordsOf(text.replace(/https?:\/\/\S+/g, ''));
    const phrase = englishFor(code).find((each) => words.includes(each));
    return phrase ? [`"${text.trim().slice(0, 80)}" has the English "${phrase.trim()}"`] : [];
  });
}

/** Each text, label, title or announcement on the page that has English from the catalogue. */
export async function englishOn(page, code) {
  const { texts } = await page.evaluate(readPage, NOT_PROSE);
  return withEnglish(texts, code);
}

/** The same for a page that was in English a moment ago, and may have names that people chose. */
export async function englishLeftOn(page, code) {
  const { texts, names } = await page.evaluate(readPage, `${NOT_PROSE}, ${SAID_ALREADY}`);
  // One name may hold another.
  names.sort((one, other) => other.length - one.length);
  const withoutNames = (text) =>
    names.reduce((rest, name) => rest.replaceAll(name, '…'), text.replace(/\u2067.*?\u2069/g, '…'));
  return withEnglish(texts.map(withoutNames), code);
}
