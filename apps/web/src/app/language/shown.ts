// The language on screen. It is no service, since it is needed before Angular starts.
import { signal } from '@angular/core';
import { RETRY_MS } from '@battleship/contracts/plain';
import { type Catalogue, currentLanguage, languageFor, takeLanguageFrom } from '@battleship/words';
import { storedChoice } from './chosen';
import { firstPartOf, wholeOf } from './download';
import { type Offer, OFFERED, offerFor } from './offered';

const language = signal(currentLanguage());
const offer = signal(OFFERED[0]);
const isWhole = signal(false);

export const shownOffer = offer.asReadonly();
/** Whether the texts beyond the first screen's have come. It never turns false again. */
export const hasWords = isWhole.asReadonly();

/** Somebody who reads English because their language is not offered still has their own dates. */
function isStandIn({ code }: Offer): boolean {
  const isOffered = OFFERED.some((each) => navigator.language.split('-')[0] === each.code);
  return code === 'en' && !isOffered;
}

function show(next: Offer, catalogue: Catalogue): void {
  const read = languageFor(next.code, catalogue, navigator.languages);
  if (!isStandIn(next)) language.set(read);
  else language.set({ ...read, readerLocale: new Intl.DateTimeFormat().resolvedOptions().locale });
  offer.set(next);
}

/** Redraws the page in a language, all of which has been downloaded. */
export function showWhole(next: Offer, catalogue: Catalogue): void {
  show(next, catalogue);
  isWhole.set(true);
}

async function complete(): Promise<void> {
  if (isWhole()) return;
  const { messages } = await wholeOf(offer());
  if (isWhole()) return;
  // No text on screen changes, so whatever follows the language is not told.
  Object.assign(language().messages, messages);
  isWhole.set(true);
}

/** Holds back code that the first screen loads later until its texts are here, and fails if they do not come. */
export async function withWords<Loaded>(code: Promise<Loaded>): Promise<Loaded> {
  const [loaded] = await Promise.all([code, complete()]);
  return loaded;
}

function keepCompleting(): void {
  complete().catch(() => setTimeout(keepCompleting, RETRY_MS));
}

/** The reader's language, then one that is stored on this device, then English. */
async function* candidates(): AsyncGenerator<Offer> {
  yield offerFor(storedChoice());
  for (const each of OFFERED)
    if ('caches' in window && (await caches.match(each.first).catch(() => false))) yield each;
  yield OFFERED[0];
}

/** Resolves once the first screen has its texts. Until then the page keeps the notice in `index.html`. */
export async function startInLanguage(): Promise<void> {
  takeLanguageFrom(language);
  for await (const candidate of candidates()) {
    const first = await firstPartOf(candidate).catch(() => undefined);
    if (!first) continue;
    show(candidate, { ...first, messages: { ...first.messages } });
    keepCompleting();
    return;
  }
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  return startInLanguage();
}
