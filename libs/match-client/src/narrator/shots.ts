import type { Match, MatchEvent } from '@battleship/engine';

export type ShotEvent = MatchEvent<'ShotFired'>;

/** What a shot did. `square` is a label such as `B7`, and `ship` a name as the rules give it. */
export type Impact =
  | { readonly code: 'miss' | 'hit'; readonly square: string }
  | { readonly code: 'sunk'; readonly square: string; readonly ship: string };

export function impactOf(match: Match, shot: ShotEvent): Impact {
  const square = match.chartOf(shot.target).label(shot.square);
  if (shot.result !== 'sunk') return { code: shot.result, square };
  return { code: 'sunk', square, ship: match.rules.fleet[shot.ship ?? -1]?.name ?? '' };
}

/** The labels of the squares at which shots had one of these results. */
export function squaresWith(impacts: readonly Impact[], ...codes: Impact['code'][]): string[] {
  return impacts.filter(({ code }) => codes.includes(code)).map(({ square }) => square);
}

export function sinkings(impacts: readonly Impact[]): Extract<Impact, { code: 'sunk' }>[] {
  return impacts.filter((impact) => impact.code === 'sunk');
}
