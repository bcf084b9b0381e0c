import { timeline, type Match, type MatchEvent, type Seat } from '@battleship/engine';

type Shot = MatchEvent<'ShotFired'>;

/** One side's latest turn, in words. */
export interface Report {
  readonly text: string;
  readonly struck: boolean;
}

const list = new Intl.ListFormat('en-GB');

/** A rival's extra turns are taken together, since they may pass unseen. A captain sees their own. */
function latestVolley(events: readonly MatchEvent[], seat: Seat, side: 'own' | 'rival'): Shot[] {
  const isShot = (event: MatchEvent): event is Shot =>
    event.type === 'ShotFired' && event.seat === seat;
  const comesBefore = (event: MatchEvent): boolean =>
    event.type === 'TurnStarted' && (side === 'own' || event.seat !== seat);
  const untilLast = events.slice(0, events.findLastIndex(isShot) + 1);
  return untilLast.slice(untilLast.findLastIndex(comesBefore) + 1).filter(isShot);
}

/** What the last shots from this seat did, told to that captain (`own`) or to their rival. */
export function reportOn(
  match: Match,
  log: readonly MatchEvent[],
  seat: Seat,
  side: 'own' | 'rival',
): Report | null {
  const shots = latestVolley(timeline(log), seat, side);
  if (shots.length === 0) return null;
  const labels = (some: readonly Shot[]): string =>
    list.format(some.map(({ target, square }) => match.chartOf(target).label(square)));
  const hits = shots.filter(({ result }) => result !== 'miss');
  const sunk = list.format(shots.flatMap(({ ship }) => match.rules.fleet[ship ?? -1]?.name ?? []));
  const [hit, miss, sank] =
    side === 'own'
      ? ['Hit', 'Miss', 'You sank their']
      : ['They hit', 'They missed', 'They sank your'];
  const late = shots.some(({ auto }) => auto) ? 'Out of time. ' : '';

  if (hits.length === 0) {
    return {
      text: `${late}${miss} ${shots.length > 1 ? `with all ${shots.length} shots` : `at ${labels(shots)}`}.`,
      struck: false,
    };
  }
  const misses = shots.filter(({ result }) => result === 'miss');
  const then =
    match.rules.turn === 'hit-again' && misses.length > 0
      ? `, then missed at ${labels(misses)}`
      : '';
  return {
    text: `${late}${hit} at ${labels(hits)}${then}.${sunk && ` ${sank} ${sunk}.`}`,
    struck: true,
  };
}

/** A captain's last shots and, once it has come, the rival's answer. */
export function latestReports(
  match: Match,
  log: readonly MatchEvent[],
  seat: Seat,
  rival: Seat,
): Report[] {
  const isAnswered = timeline(log).findLast((event) => event.type === 'ShotFired')?.seat === rival;
  return [
    reportOn(match, log, seat, 'own'),
    isAnswered ? reportOn(match, log, rival, 'rival') : null,
  ].filter((report) => report !== null);
}
