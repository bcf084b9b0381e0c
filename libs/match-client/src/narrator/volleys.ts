import {
  isAct,
  timeline,
  type Act,
  type MatchEvent,
  type MatchLog,
  type Seat,
} from '@battleship/engine';
import { squaresWith, type Impact } from './shots';
import { deedAt, impactsOf, type Deed } from './uses';

/** Shots of one captain in a duel that are told together: one turn's, or a run of extra turns'. */
export interface Volley {
  /** `hit-then-miss` is a run of extra turns, up to the miss that ended it. Sonar is a `miss`. */
  readonly code: 'miss' | 'hit' | 'hit-then-miss';
  /** Who fired, as seen by the captain who is told. */
  readonly by: 'own' | 'rival';
  /** The clock ran out, and fired for them. */
  readonly isLate: boolean;
  /** Their standing orders fired these, over as many turns. Only they are told so. */
  readonly isOrdered: boolean;
  /** Every shot of it, those of weapons too. */
  readonly impacts: readonly Impact[];
  readonly deeds: readonly Deed[];
}

/** A rival's extra turns are taken together, since they may pass unseen. A captain sees their own. */
function latestActs(events: readonly MatchEvent[], seat: Seat, by: Volley['by']): Act[] {
  const isTheirs = (event: MatchEvent): event is Act => isAct(event) && event.seat === seat;
  const comesBefore = (event: MatchEvent): boolean =>
    event.type === 'TurnStarted' && (by === 'own' || event.seat !== seat);
  const untilLast = events.slice(0, events.findLastIndex(isTheirs) + 1);
  return untilLast.slice(untilLast.findLastIndex(comesBefore) + 1).filter(isTheirs);
}

function wasOrdered(event: MatchEvent | undefined): boolean {
  return event?.type === 'ShotFired' && event.ordered === true;
}

/** If this captain's orders fired their last shot: both sides' moves since they last acted in person. */
function actsWhileAway(events: readonly MatchEvent[], seat: Seat): Act[] {
  const acts = events.filter(isAct);
  const last = acts.findLast((act) => act.seat === seat);
  if (!last || !wasOrdered(last)) return [];
  const isInPerson = (event: MatchEvent): boolean =>
    (event.type === 'OrdersGiven' || isAct(event)) && !wasOrdered(event) && event.seat === seat;
  const since = events.findLast((event) => event.version < last.version && isInPerson(event));
  return acts.filter(({ version }) => version > (since?.version ?? 0));
}

/**
 * The last shots of the captain in this seat and, once it has come, the rival's answer. After standing
 * orders, it is all that the two have fired meanwhile.
 */
export function latestVolleys({ match, events }: MatchLog, seat: Seat): Volley[] {
  const standing = timeline(events);
  const missed = actsWhileAway(standing, seat);
  const volleyOf = (shooter: Seat): Volley[] => {
    const by = shooter === seat ? 'own' : 'rival';
    const acts =
      missed.length > 0
        ? missed.filter((act) => act.seat === shooter)
        : latestActs(standing, shooter, by);
    if (acts.length === 0) return [];
    const deeds = acts.flatMap((act) => deedAt(match, standing, standing.lastIndexOf(act)) ?? []);
    const impacts = impactsOf(deeds);
    const isRun = match.rules.turn === 'hit-again' && missed.length === 0;
    const struck = isRun && deeds.at(-1)?.code === 'miss' ? 'hit-then-miss' : 'hit';
    const code = squaresWith(impacts, 'miss').length === impacts.length ? 'miss' : struck;
    const isLate = acts.some((act) => act.type === 'ShotFired' && act.auto);
    return [{ code, by, isLate, isOrdered: by === 'own' && missed.length > 0, impacts, deeds }];
  };
  const lastToFire = standing.findLast(isAct)?.seat ?? seat;
  return [...new Set([seat, lastToFire, ...missed.map((act) => act.seat)])].flatMap(volleyOf);
}
