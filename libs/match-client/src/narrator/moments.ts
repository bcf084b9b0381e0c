import {
  timeline,
  type Match,
  type MatchEvent,
  type MatchLog,
  type Seat,
} from '@battleship/engine';
import { impactOf, type Impact, type ShotEvent } from './shots';

/** One event of a battle that is worth telling to everybody who watches. */
export type Moment = { readonly version: number; readonly seat: Seat } &
  /** A hunt's fleet is nobody's, so its shots have no `target` to name. */
  (
    | (Impact & {
        readonly target: Seat | null;
        readonly isLate: boolean;
        readonly isOrdered: boolean;
      })
    | { readonly code: 'skipped' | 'resigned' | 'gave-up' }
    /** A person is removed: with their fleet already sunk, or with an AI to play on for them. */
    | { readonly code: 'removed' | 'replaced' }
    /** An AI takes a fleet whose last captain is not remembered. */
    | { readonly code: 'taken-over' }
  );

export function shotMoment(match: Match, shot: ShotEvent): Moment {
  const { version, seat, auto = false, ordered = false } = shot;
  const target = match.hunt ? null : shot.target;
  return { ...impactOf(match, shot), version, seat, target, isLate: auto, isOrdered: ordered };
}

function momentOf(match: Match, event: MatchEvent): Moment | null {
  const { version } = event;
  switch (event.type) {
    case 'ShotFired':
      return shotMoment(match, event);
    case 'TurnSkipped':
      return { code: 'skipped', version, seat: event.seat };
    case 'CaptainResigned':
      return { code: match.hunt ? 'gave-up' : 'resigned', version, seat: event.seat };
    case 'SeatChanged': {
      if (!event.ai) return null;
      const { former } = match.captain(event.seat);
      if (!former) return { code: 'taken-over', version, seat: event.seat };
      return { code: former.playedOut ? 'removed' : 'replaced', version, seat: event.seat };
    }
    default:
      return null;
  }
}

/** The last things that happened in this battle, newest first. */
export function latestMoments({ match, events }: MatchLog, count: number): Moment[] {
  const moments: Moment[] = [];
  for (const event of timeline(events).toReversed()) {
    if (moments.length === count || event.type === 'PlacementStarted') break;
    const moment = momentOf(match, event);
    if (moment) moments.push(moment);
  }
  return moments;
}
