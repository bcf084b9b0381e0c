import { timeline, type MatchEvent, type MatchLog, type Seat } from '@battleship/engine';
import { impactOf, squaresWith, type Impact, type ShotEvent } from './shots';

/** Shots of one captain in a duel that are told together: one turn's, or a run of extra turns'. */
export interface Volley {
  /** `hit-then-miss` is a run of extra turns, up to the miss that ended it. */
  readonly code: 'miss' | 'hit' | 'hit-then-miss';
  /** Who fired, as seen by the captain who is told. */
  readonly by: 'own' | 'rival';
  /** The clock ran out, and fired for them. */
  readonly isLate: boolean;
  readonly impacts: readonly Impact[];
}

/** A rival's extra turns are taken together, since they may pass unseen. A captain sees their own. */
function latestShots(events: readonly MatchEvent[], seat: Seat, by: Volley['by']): ShotEvent[] {
  const isShot = (event: MatchEvent): event is ShotEvent =>
    event.type === 'ShotFired' && event.seat === seat;
  const comesBefore = (event: MatchEvent): boolean =>
    event.type === 'TurnStarted' && (by === 'own' || event.seat !== seat);
  const untilLast = events.slice(0, events.findLastIndex(isShot) + 1);
  return untilLast.slice(untilLast.findLastIndex(comesBefore) + 1).filter(isShot);
}

/** The last shots of the captain in this seat and, once it has come, the rival's answer. */
export function latestVolleys({ match, events }: MatchLog, seat: Seat): Volley[] {
  const standing = timeline(events);
  const volleyOf = (shooter: Seat): Volley[] => {
    const by = shooter === seat ? 'own' : 'rival';
    const shots = latestShots(standing, shooter, by);
    if (shots.length === 0) return [];
    const impacts = shots.map((shot) => impactOf(match, shot));
    const misses = squaresWith(impacts, 'miss').length;
    const struck = match.rules.turn === 'hit-again' && misses > 0 ? 'hit-then-miss' : 'hit';
    const code = misses === shots.length ? 'miss' : struck;
    return [{ code, by, isLate: shots.some(({ auto }) => auto), impacts }];
  };
  const lastToFire = standing.findLast((event) => event.type === 'ShotFired')?.seat ?? seat;
  return [...new Set([seat, lastToFire])].flatMap(volleyOf);
}
