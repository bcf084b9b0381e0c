import { isMoveAt, shotsOfUse, type Match, type MatchEvent, type Weapon } from '@battleship/engine';
import { impactOf, type Impact, type ShotEvent } from './shots';

export type UseEvent = MatchEvent<'WeaponUsed'>;

/** What one use of a weapon did. `square` is the label of the one at which it was aimed. */
export interface Use {
  readonly code: 'weapon';
  readonly weapon: Weapon;
  readonly square: string;
  /** Sonar found a ship. */
  readonly contact: boolean;
  readonly impacts: readonly Impact[];
}

/** One move, as it is told: a plain shot, or a whole use. */
export type Deed = Impact | Use;

export function useOf(match: Match, use: UseEvent, shots: readonly ShotEvent[]): Use {
  const { weapon, contact = false } = use;
  const square = match.chartOf(use.target).label(use.square);
  const impacts = shots.map((shot) => impactOf(match, shot));
  return { code: 'weapon', weapon, square, contact, impacts };
}

/** The move that the event at this index is. A strike's shots are told with their weapon, and are none. */
export function deedAt(match: Match, events: readonly MatchEvent[], index: number): Deed | null {
  const event = events[index];
  if (event?.type === 'WeaponUsed') return useOf(match, event, shotsOfUse(events, index));
  return event?.type === 'ShotFired' && isMoveAt(events, index) ? impactOf(match, event) : null;
}

export function impactsOf(deeds: readonly Deed[]): Impact[] {
  return deeds.flatMap((deed) => (deed.code === 'weapon' ? deed.impacts : [deed]));
}

/** The same moves in order, with plain shots that follow each other taken together. */
export function inRuns(deeds: readonly Deed[]): (Use | Impact[])[] {
  const runs: (Use | Impact[])[] = [];
  for (const deed of deeds) {
    const last = runs.at(-1);
    if (deed.code === 'weapon') runs.push(deed);
    else if (Array.isArray(last)) last.push(deed);
    else runs.push([deed]);
  }
  return runs;
}
