import { computed, effect, untracked } from '@angular/core';
import type { Seat } from '@battleship/engine';
import * as z from 'zod/mini';
import type { MatchSession } from '../../match/match-session';
import { Remembered } from '../../remembered';

const keptSchema = z.object({
  battle: z.string(),
  own: z.nullable(
    z.object({ target: z.number(), square: z.object({ row: z.number(), col: z.number() }) }),
  ),
});

/**
 * The server keeps no suggestion, and allies go on seeing one after its captain reloads. So the tab
 * keeps it and makes it again, or they could neither see nor withdraw it.
 */
export function keepSuggestion(session: MatchSession, seat: () => Seat): void {
  const kept = new Remembered('sessionStorage', 'battleship.suggestion', keptSchema);
  const battle = computed(() =>
    [session.matchId(), session.live().match.placementVersion, seat()].join('.'),
  );
  const own = computed(() => session.suggestions().find((one) => one.seat === seat()) ?? null);
  let isFirst = true;
  effect(() => {
    const now = { battle: battle(), own: own() };
    const before = isFirst && !now.own ? kept.read() : undefined;
    isFirst = false;
    kept.write(now);
    const lost = before?.battle === now.battle && before.own;
    if (lost) untracked(() => session.suggest({ ...lost, seat: seat() }));
  });
}
