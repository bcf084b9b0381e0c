import { isAct, timeline, type MatchLog, type Seat } from '@battleship/engine';
import { deedAt, type Deed } from './uses';

/** Every move of a duel between two of a captain's chances to act. */
export interface Exchange {
  /** The version of the turn or finish that ended it. */
  readonly version: number;
  readonly own: readonly Deed[];
  readonly rival: readonly Deed[];
  /** The captain's own shot was one of their standing orders. */
  readonly isOrdered: boolean;
}

/** A whole duel, as it is told to the captain in this seat. */
export function exchanges({ match, events }: MatchLog, seat: Seat): Exchange[] {
  const told: Exchange[] = [];
  const own: Deed[] = [];
  const rival: Deed[] = [];
  let isOrdered = false;
  const standing = timeline(events);
  for (const [index, event] of standing.entries()) {
    const deed = deedAt(match, standing, index);
    if (deed && isAct(event)) (event.seat === seat ? own : rival).push(deed);
    if (event.type === 'ShotFired' && event.seat === seat) isOrdered = event.ordered === true;
    const endsIt =
      event.type === 'MatchFinished' || (event.type === 'TurnStarted' && event.seat === seat);
    if (endsIt && own.length + rival.length > 0)
      told.push({ version: event.version, own: own.splice(0), rival: rival.splice(0), isOrdered });
    if (endsIt) isOrdered = false;
  }
  return told;
}
