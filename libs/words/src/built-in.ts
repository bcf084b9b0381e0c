import type { Language } from './catalogue';
import * as messages from './en';
import { SHIPS } from './en/ships';

/** The language of a program that has chosen none. */
export const BUILT_IN: Language = {
  code: 'en',
  name: 'English',
  locale: 'en-GB',
  readerLocale: 'en-GB',
  lettering: 'latin',
  ships: SHIPS,
  messages,
};
