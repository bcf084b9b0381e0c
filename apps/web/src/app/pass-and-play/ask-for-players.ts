import type { Injector, WritableSignal } from '@angular/core';
import { appText } from '@battleship/words';
import { loadDialogs } from '../dialogs/load-dialogs';
import { withWords } from '../language/shown';

/** Opens the dialog that starts a match for two on this device, which is loaded when first wanted. */
export async function askForPlayers(
  injector: Injector,
  problem: WritableSignal<string>,
): Promise<void> {
  const [dialogs, loaded] = await Promise.all([
    loadDialogs(injector, problem),
    withWords(import('../device/routes')).catch(() => problem.set(appText('dialogsFailed'))),
  ]);
  // Not a name's field, which would raise a tablet's keyboard over the rules.
  if (loaded) await dialogs?.open(loaded.PlayersDialog, null, 'first-heading');
}
