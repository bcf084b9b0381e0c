import { ownName, underBase } from '@battleship/client/base';
import type { Offer } from './offered';

/** The service worker answers from it, and adds each new release's files in the same language. */
const CACHE = ownName('languages');

export const isLanguageFile = (path: string): boolean => path.startsWith('languages/');

/** Stores a language for opening offline, which needs no worker yet. Says whether it is all there. */
export async function storeLanguage({ first, rest }: Offer): Promise<boolean> {
  try {
    const cache = await caches.open(CACHE);
    if (!(await cache.match(first)) || !(await cache.match(rest)))
      await cache.addAll([first, rest]);
    return true;
  } catch {
    return false;
  }
}

/** Removes other languages, so that no update downloads them, and earlier releases of this one. */
export async function forgetAllBut({ first, rest }: Offer): Promise<void> {
  const cache = await caches.open(CACHE);
  const kept = [first, rest].map((path) => underBase(`/${path}`));
  for (const file of await cache.keys())
    if (!kept.includes(new URL(file.url).pathname)) await cache.delete(file);
}
