import { timeline, type Match, type MatchEvent, type Seat } from '@battleship/engine';

type Shot = MatchEvent<'ShotFired'>;

/** One side's latest turn, in words. */
export interface Report {
  readonly text: string;
  readonly struck: boolean;
}

const list = new Intl.ListFormat('en-GB');

function latestVolley(events: readonly MatchEvent[], seat: Seat): Shot[] {
  const isOwnShot = (event: MatchEvent): event is Shot =>
    event.type === 'ShotFired' && event.seat === seat;
  const end = events.findLastIndex(isOwnShot) + 1;
  const start = events.slice(0, end).findLastIndex((event) => !isOwnShot(event)) + 1;
  return events.slice(start, end).filter(isOwnShot);
}

/** What the last shots from this seat did, told to that captain (`own`) or to their rival. */
export function reportOn(
  match: Match,
  log: readonly MatchEvent[],
  seat: Seat,
  side: 'own' | 'rival',
): Report | null {
  const shots = latestVolley(timeline(log), seat);
  if (shots.length === 0) return null;
  const labels = (some: readonly Shot[]): string =>
    list.format(some.map(({ target, square }) => match.chartOf(target).label(square)));
  const hits = shots.filter(({ result }) => result !== 'miss');
  const sunk = list.format(shots.flatMap(({ ship }) => match.rules.fleet[ship ?? -1]?.name ?? []));
  const [hit, miss, sank] =
    side === 'own'
      ? ['Hit', 'Miss', 'You sank their']
      : ['They hit', 'They missed', 'They sank your'];

  if (hits.length === 0) {
    return {
      text: `${miss} ${shots.length > 1 ? `with all ${shots.length} shots` : `at ${labels(shots)}`}.`,
      struck: false,
    };
  }
  return { text: `${hit} at ${labels(hits)}.${sunk && ` ${sank} ${sunk}.`}`, struck: true };
}
