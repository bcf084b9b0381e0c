// A script of its own, which asks for the reader's language while the app is still on its way.
import { pagePath } from '@battleship/client/base';
import { storedChoice } from './app/language/chosen';
import { offerFor } from './app/language/offered';

const { first, rest } = offerFor(storedChoice());
// Only Home can be drawn from the first part.
for (const href of pagePath() === '/' ? [first] : [first, rest]) {
  const preload = { rel: 'preload', as: 'fetch', crossOrigin: 'anonymous', href };
  document.head.append(Object.assign(document.createElement('link'), preload));
}
