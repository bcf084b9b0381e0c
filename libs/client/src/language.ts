import { currentLanguage } from '@battleship/words';

let readersLanguage = (): string => currentLanguage().code;

/** For an app in which it would have an effect to ask `currentLanguage`, as it has to read a signal. */
export function askServerIn(language: () => string): void {
  readersLanguage = language;
}

/** What the server is to word its replies in: the client's own language, or else the reader's as it is now. */
export function languageToAskIn(own: string | undefined): string {
  return own ?? readersLanguage();
}
