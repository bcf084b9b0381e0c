import { currentLanguage } from '@battleship/words';

/**
 * A link for a chat, whose preview is to be in its sharer's language: the chat app does not say what
 * its people read. The page itself opens in the language of whoever follows it.
 */
export function sharedLink(link: string): string {
  const { code } = currentLanguage();
  return code === 'en' ? link : `${link}?lang=${code}`;
}

/** A picture has words in it, and an `img` cannot say in a header which language is wanted. */
export function pictureQuery(): { lang: string } {
  return { lang: currentLanguage().code };
}
