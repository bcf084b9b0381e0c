import type { Language } from './catalogue';
import * as messages from './en';
import { SHIPS } from './en/ships';

/** The web app's bundler defines this, which leaves English out of the app and its workers. */
declare const WORDS_ARE_DOWNLOADED: true | undefined;

/** The language of a program that has chosen none. */
export const BUILT_IN: Language = {
  code: 'en',
  name: 'English',
  locale: 'en-GB',
  readerLocale: 'en-GB',
  lettering: 'latin',
  ...(typeof WORDS_ARE_DOWNLOADED === 'undefined'
    ? { ships: SHIPS, messages }
    : { ships: {}, messages: {} }),
};
