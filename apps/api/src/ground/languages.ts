import { chooseLanguage, type Language } from '@battleship/words';
import { languageCodes, readLanguage } from '@battleship/words/files';
import type { Request, Response } from 'express';

// A reader's language is always passed by hand, and never kept as the context of a request. Timers,
// queues and caches would inherit that, and speak it to somebody else.

/**
 * The first of these locales that is on offer, or else English. Its region is dropped: formatters are
 * kept for each locale, and callers could name thousands.
 */
export function languageAmong(...locales: readonly string[]): Language {
  return readLanguage(chooseLanguage(locales, languageCodes()));
}

/** What `Accept-Language` asks for, the most wanted first. */
export function localesOf(request: Pick<Request, 'acceptsLanguages'>): string[] {
  return request.acceptsLanguages().map((locale) => (locale === '*' ? 'en' : locale));
}

/** The language for a reply that has words in it, which is marked as such. `chosen` outranks the header. */
export function languageOfReply(response: Response, chosen = ''): Language {
  const language = languageAmong(chosen, ...localesOf(response.req));
  response.vary('Accept-Language').set('Content-Language', language.code);
  return language;
}
