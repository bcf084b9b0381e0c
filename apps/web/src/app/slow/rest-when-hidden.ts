import { computed, effect, inject, untracked } from '@angular/core';
import { isInFront } from '../inbox/see-when-shown';
import { MatchSession } from '../match/match-session';

/** Long enough for a look at another tab. */
const HIDDEN_FOR_MS = 30_000;

/**
 * Whoever watches a match counts as being there, and gets neither notices nor their orders fired. So
 * a slow match's page stops watching once its tab has been hidden for a while.
 */
export function restWhenHidden(): void {
  const [session, inFront] = [inject(MatchSession), isInFront()];
  const isSlow = computed(() => session.live().match.isSlow);
  effect((onCleanup) => {
    if (inFront() || !isSlow()) return;
    let wake: (() => void) | undefined;
    const timer = setTimeout(() => (wake = session.rest()), HIDDEN_FOR_MS);
    onCleanup(() => {
      clearTimeout(timer);
      untracked(() => wake?.());
    });
  });
}
