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
  /** Their standing orders fired these, over as many turns. Only they are told so. */
  readonly isOrdered: boolean;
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

/** If this captain's orders fired their last shot: both sides' shots since they last acted in person. */
function shotsWhileAway(events: readonly MatchEvent[], seat: Seat): ShotEvent[] {
  const shots = events.filter((event) => event.type === 'ShotFired');
  const last = shots.findLast((shot) => shot.seat === seat);
  if (!last?.ordered) return [];
  const isOwnAct = (event: MatchEvent): boolean =>
    (event.type === 'OrdersGiven' || (event.type === 'ShotFired' && !event.ordered)) &&
    event.seat === seat;
  const since = events.findLast((event) => event.version < last.version && isOwnAct(event));
  return shots.filter(({ version }) => version > (since?.version ?? 0));
}

/**
 * The last shots of the captain in this seat and, once it has come, the rival's answer. After standing
 * orders, it is all that the two have fired meanwhile.
 */
export function latestVolleys({ match, events }: MatchLog, seat: Seat): Volley[] {
  const standing = timeline(events);
  const missed = shotsWhileAway(standing, seat);
  const volleyOf = (shooter: Seat): Volley[] => {
    const by = shooter === seat ? 'own' : 'rival';
    const shots =
      missed.length > 0
        ? missed.filter((shot) => shot.seat === shooter)
        : latestShots(standing, shooter, by);
    if (shots.length === 0) return [];
    const impacts = shots.map((shot) => impactOf(match, shot));
    const misses = squaresWith(impacts, 'miss').length;
    const isRun = match.rules.turn === 'hit-again' && missed.length === 0;
    const struck = isRun && misses > 0 ? 'hit-then-miss' : 'hit';
    const code = misses === shots.length ? 'miss' : struck;
    const isOrdered = by === 'own' && missed.length > 0;
    return [{ code, by, isLate: shots.some(({ auto }) => auto), isOrdered, impacts }];
  };
  const lastToFire = standing.findLast((event) => event.type === 'ShotFired')?.seat ?? seat;
  return [...new Set([seat, lastToFire, ...missed.map((shot) => shot.seat)])].flatMap(volleyOf);
}
