import { computed, effect, untracked } from '@angular/core';
import type { Lettering } from '@battleship/engine';
import { currentLettering } from '@battleship/words';
import type { MatchSession } from '../match/match-session';

/**
 * Gives a party the shared screen's lettering, as it connects and when its language changes. It never
 * answers a change in the log, or two screens in different languages would undo each other for ever.
 */
export function shareLettering(session: MatchSession): void {
  const own = computed(currentLettering);
  const round = computed(() => {
    const { version, rematchId } = session.live().match;
    const isOpen = session.link() === 'connected' && version > 0 && rematchId === null;
    return isOpen ? session.matchId() : null;
  });
  /** It may not have reached the log yet. */
  let lastSent: Lettering | undefined;

  effect(() => {
    const lettering = own();
    if (round() === null) return;
    untracked(() => {
      if (lettering === session.live().match.lettering && lettering === (lastSent ?? lettering))
        return;
      lastSent = lettering;
      void session.send({ type: 'setLettering', lettering });
    });
  });
}
