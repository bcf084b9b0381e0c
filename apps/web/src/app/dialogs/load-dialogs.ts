import type { Injector, WritableSignal } from '@angular/core';
import { appText } from '@battleship/words';
import { withWords } from '../language/shown';
import type { Dialogs } from './dialogs';

/** Loads them when first wanted, which keeps them out of the first screen's download. */
export async function loadDialogs(
  injector: Injector,
  problem: WritableSignal<string>,
): Promise<Dialogs | undefined> {
  const loaded = await withWords(import('./dialogs')).catch(() => undefined);
  if (!loaded) problem.set(appText('dialogsFailed'));
  return loaded && injector.get(loaded.Dialogs);
}
