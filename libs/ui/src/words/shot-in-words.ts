import type { Match, MatchEvent, Seat } from '@battleship/engine';

/** A shot as it is told to those who watch: "Red hits Blue at Q12". */
export function shotInWords(
  match: Match,
  shot: MatchEvent<'ShotFired'>,
  nameOf: (seat: Seat) => string,
): string {
  const target = nameOf(shot.target);
  const ship = match.rules.fleet[shot.ship ?? -1]?.name ?? 'ship';
  const deed = {
    miss: `misses ${target}`,
    hit: `hits ${target}`,
    sunk: `sinks ${target}’s ${ship}`,
  };
  const label = match.chartOf(shot.target).label(shot.square);
  return `${shot.auto ? 'Out of time: ' : ''}${nameOf(shot.seat)} ${deed[shot.result]} at ${label}`;
}
