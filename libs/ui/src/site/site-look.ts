import { signal } from '@angular/core';
import { appText } from '@battleship/words';

/** What the host has made of the site's looks, as `GET /api/site` gives it. */
export interface SiteLook {
  readonly name: string | null;
  readonly accentStyle: string | null;
}

/** The server writes it into each page that it sends. The service worker's copy of the page has none. */
const served = document.querySelector<HTMLStyleElement>('#site-look');
const style = served ?? Object.assign(document.createElement('style'), { id: 'site-look' });
const name = signal(style.dataset.name || null);

export const isLookServed = served !== null;
/** `null` if the host has not named the site. */
export const givenSiteName = name.asReadonly();

/** What the host calls the site, or else the game's name in the reader's language. */
export const siteName = (): string => name() ?? appText('battleship');

export function showSiteLook(look: SiteLook): void {
  name.set(look.name);
  // For admin, which may be loaded into this page later.
  style.dataset.name = look.name ?? '';
  style.textContent = look.accentStyle;
  document.head.append(style);
}
