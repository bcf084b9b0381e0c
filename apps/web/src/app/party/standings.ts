import { timeline, type Captain, type MatchLog } from '@battleship/engine';

/** The captains from first to last: the longer one stayed afloat, the better. */
export function standings({ match, events }: MatchLog): Captain[] {
  const standing = timeline(events);
  const lastedUntil = ({ seat, isAfloat, resignation }: Captain): number => {
    if (isAfloat) return match.version;
    const end = standing.findLast((event) =>
      resignation
        ? event.type === 'CaptainResigned' && event.seat === seat
        : event.type === 'ShotFired' && event.target === seat,
    );
    return end?.version ?? 0;
  };
  return match.captains.toSorted((a, b) => lastedUntil(b) - lastedUntil(a));
}
