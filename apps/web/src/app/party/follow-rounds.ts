import { effect, untracked } from '@angular/core';
import type { MatchSession } from '../match/match-session';

/** Opens a party's match, and then each rematch as it is announced, even one that was missed. */
export function followRounds(session: MatchSession, firstId: () => string, as?: 'onlooker'): void {
  effect(() => {
    const id = firstId();
    untracked(() => session.open(id, as));
  });
  effect(() => {
    const { rematchId } = session.live().match;
    if (rematchId !== null) untracked(() => session.open(rematchId, as));
  });
}
