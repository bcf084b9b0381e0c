import {
  isMoveAt,
  shotsOfUse,
  timeline,
  type Match,
  type MatchEvent,
  type MatchLog,
  type Seat,
} from '@battleship/engine';
import { impactOf, type Impact, type ShotEvent } from './shots';
import { useOf, type Use, type UseEvent } from './uses';

/** One event of a battle that is worth telling to everybody who watches. */
export type Moment = { readonly version: number; readonly seat: Seat } &
  /** A hunt's fleet is nobody's, so its shots have no `target` to name. */
  (
    | (Impact & {
        readonly target: Seat | null;
        readonly isLate: boolean;
        readonly isOrdered: boolean;
      })
    /** A use of a weapon is one moment, with all its shots. */
    | (Use & { readonly target: Seat })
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

export function useMoment(match: Match, use: UseEvent, shots: readonly ShotEvent[]): Moment {
  const { version, seat, target } = use;
  return { ...useOf(match, use, shots), version, seat, target };
}

/** Whether a ship was hit in it. */
export function hasStruck(moment: Moment): boolean {
  const results = moment.code === 'weapon' ? moment.impacts : [moment];
  return results.some(({ code }) => code === 'hit' || code === 'sunk');
}

function momentOf(
  match: Match,
  event: MatchEvent,
  events: readonly MatchEvent[],
  index: number,
): Moment | null {
  const { version } = event;
  switch (event.type) {
    case 'ShotFired':
      return isMoveAt(events, index) ? shotMoment(match, event) : null;
    case 'WeaponUsed':
      return useMoment(match, event, shotsOfUse(events, index));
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
  const standing = timeline(events);
  for (const [index, event] of [...standing.entries()].reverse()) {
    if (moments.length === count || event.type === 'PlacementStarted') break;
    const moment = momentOf(match, event, standing, index);
    if (moment) moments.push(moment);
  }
  return moments;
}
