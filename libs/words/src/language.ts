import { BUILT_IN } from './built-in';
import type { Areas, Language, Lettering } from './catalogue';

let source = (): Language => BUILT_IN;

/**
 * Says where the reader's language is kept. It is asked each time that a text is looked up, so a
 * page that keeps it in a signal is redrawn when it changes.
 */
export function takeLanguageFrom(kept: () => Language): void {
  source = kept;
}

export function currentLanguage(): Language {
  return source();
}

export function currentLettering(): Lettering {
  return source().lettering;
}

/** Puts something into another reader's words. What `work` leaves for later is not covered. */
export function inLanguage<T>(language: Language, work: () => T): T {
  const before = source;
  source = () => language;
  try {
    return work();
  } finally {
    source = before;
  }
}

export function messageIn(area: keyof Areas, key: string): string {
  return source().messages[area]?.[key] ?? BUILT_IN.messages[area]?.[key] ?? '';
}
