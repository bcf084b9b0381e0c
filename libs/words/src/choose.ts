import type { Catalogue, Language } from './catalogue';

const codeOf = (locale: string): string => locale.toLowerCase().replace(/-.*/, '');

/** The first of a reader's locales, such as `es-MX`, whose language is on offer. Otherwise English. */
export function chooseLanguage(wanted: readonly string[], offered: readonly string[]): string {
  return wanted.map(codeOf).find((code) => offered.includes(code)) ?? 'en';
}

/** A catalogue for a reader, whose own variety of its language, if they have one, writes their dates. */
export function languageFor(
  code: string,
  catalogue: Catalogue,
  wanted: readonly string[],
): Language {
  const own = wanted.find(
    (locale) => /^[a-z]{2,3}-([a-z]{2}|\d{3})$/i.test(locale) && codeOf(locale) === code,
  );
  return { ...catalogue, code, readerLocale: own ?? catalogue.locale };
}
