import { timeline, type Match, type MatchEvent, type Seat } from '@battleship/engine';

type Shot = MatchEvent<'ShotFired'>;

/** Everything between two of a captain's chances to act, in one sentence. */
export interface Exchange {
  /** The version of the turn or finish that ended it. */
  readonly version: number;
  readonly sentence: string;
}

const list = new Intl.ListFormat('en-GB');

function clause(match: Match, shots: readonly Shot[], who: string, whose: string): string {
  const label = ({ target, square }: Shot): string => match.chartOf(target).label(square);
  const at = (verb: string, result: Shot['result']): string[] => {
    const labels = shots.filter((shot) => shot.result === result).map(label);
    return labels.length > 0 ? [`${verb} at ${list.format(labels)}`] : [];
  };
  const sinkings = shots.flatMap((shot) => {
    const ship = match.rules.fleet[shot.ship ?? -1];
    return ship ? [`sank ${whose} ${ship.name} at ${label(shot)}`] : [];
  });
  const deeds = [...at('hit', 'hit'), ...sinkings, ...at('missed', 'miss')];
  return deeds.length > 0 ? `${who} ${list.format(deeds)}` : '';
}

/** A duel as it is told to the captain in this seat. */
export function exchanges(match: Match, log: readonly MatchEvent[], seat: Seat): Exchange[] {
  const told: Exchange[] = [];
  let shots: Shot[] = [];
  for (const event of timeline(log)) {
    if (event.type === 'ShotFired') shots.push(event);
    const endsIt =
      event.type === 'MatchFinished' || (event.type === 'TurnStarted' && event.seat === seat);
    if (!endsIt || shots.length === 0) continue;
    const own = clause(
      match,
      shots.filter((shot) => shot.seat === seat),
      'you',
      'their',
    );
    const theirs = clause(
      match,
      shots.filter((shot) => shot.seat !== seat),
      'they',
      'your',
    );
    const text = [own, theirs].filter(Boolean).join('; ');
    told.push({
      version: event.version,
      sentence: `${text.charAt(0).toUpperCase()}${text.slice(1)}.`,
    });
    shots = [];
  }
  return told;
}
