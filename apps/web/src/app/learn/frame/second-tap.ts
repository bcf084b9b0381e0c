import type { Signal } from '@angular/core';
import { isSettling } from '../../inbox/settling';

/** Shorter than elsewhere, as a quick player of the timed run answers soon. */
const SECOND_TAP_MS = 350;

/** Whether a tap now would be the second half of one that was meant for what was shown before. */
export const isSecondTap = (shown: () => unknown): Signal<boolean> =>
  isSettling(() => JSON.stringify(shown()), SECOND_TAP_MS);
