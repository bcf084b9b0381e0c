import {
  timeline,
  undoesRewind,
  type MatchEvent,
  type MatchLog,
  type Seat,
} from '@battleship/engine';
import { toned, type Span } from '../draw/line';

type Shot = MatchEvent<'ShotFired'>;

/** The shots of one side's latest turn. The enemy's extra turns are taken together, since they may pass unseen. */
function latestVolley(shots: readonly Shot[], isOwn: boolean, seat: Seat): Shot[] {
  const end = shots.findLastIndex((shot) => (shot.seat === seat) === isOwn) + 1;
  const startsIt = (shot: Shot, index: number): boolean =>
    index < end &&
    (isOwn ? shots[index - 1]?.version !== shot.version - 1 : shots[index - 1]?.seat !== shot.seat);
  return end === 0 ? [] : shots.slice(shots.findLastIndex(startsIt), end);
}

function inWords({ match }: MatchLog, volley: readonly Shot[], isOwn: boolean): Span {
  const labels = (shots: readonly Shot[]): string =>
    shots.map(({ target, square }) => match.chartOf(target).label(square)).join(' ');
  const hits = volley.filter(({ result }) => result !== 'miss');
  const sunk = volley.flatMap(({ ship }) => match.rules.fleet[ship ?? -1]?.name ?? []).join(', ');
  const who = `${volley.some(({ auto }) => auto) ? 'Out of time. ' : ''}${isOwn ? 'You' : 'The enemy'}`;
  if (hits.length === 0) return { text: `${who} missed at ${labels(volley)}.` };
  const sinking = sunk && ` and sank ${isOwn ? 'their' : 'your'} ${sunk}`;
  return toned(isOwn ? 'good' : 'danger', `${who} hit at ${labels(hits)}${sinking}!`);
}

/** The player's last shots and, once it has come, the enemy's answer. */
export function latestReports(log: MatchLog, seat: Seat): Span[] {
  const standing = timeline(log.events);
  const lastMove = log.events.findLast(
    ({ type }) => type === 'ShotFired' || type === 'MatchRewound',
  );
  if (lastMove?.type === 'MatchRewound') {
    const deed = undoesRewind(log.events, lastMove) ? 'undid the rewind' : 'rewound this match';
    return [toned('wreck', `An admin ${deed}. Play on from here.`)];
  }
  const shots = standing.filter((event) => event.type === 'ShotFired');
  const sides = shots.at(-1)?.seat === seat ? [true] : [true, false];
  return sides.flatMap((isOwn) => {
    const volley = latestVolley(shots, isOwn, seat);
    return volley.length > 0 ? [inWords(log, volley, isOwn)] : [];
  });
}
