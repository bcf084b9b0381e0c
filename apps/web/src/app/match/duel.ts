import type { Captain, Match, MatchEvent, MatchLog, Viewer } from '@battleship/engine';

/** A match from the side of one captain, facing one rival: in a party, whichever they have chosen. */
export interface Duel {
  readonly match: Match;
  readonly events: readonly MatchEvent[];
  readonly me: Captain;
  readonly rival: Captain;
}

export function duelOf({ match, events }: MatchLog, viewer: Viewer): Duel | null {
  const me = match.captains.find(({ seat }) => seat === viewer);
  const [rival, ...others] = match.captains.filter((captain) => captain !== me);
  return me &&
    rival &&
    others.length === 0 &&
    match.phase !== 'lobby' &&
    match.policy.contest !== 'hunt' &&
    match.policy.drawing === 'boards'
    ? { match, events, me, rival }
    : null;
}
