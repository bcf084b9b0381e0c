import type { MatchEvent } from './events';

/** What a captain does with a turn: a shot, or the use of a weapon. A salvo is several. */
export type Act = MatchEvent<'ShotFired' | 'WeaponUsed'>;

export function isAct(event: MatchEvent | undefined): event is Act {
  return event?.type === 'ShotFired' || event?.type === 'WeaponUsed';
}

type Typed = readonly { readonly type: string }[];

/** The index of the last event, up to this one, that is not a shot. */
function beforeShots(events: Typed, index: number): number {
  let at = index;
  while (events[at]?.type === 'ShotFired') at--;
  return at;
}

/**
 * The use of a weapon that the event at this index is, or is a shot of. A strike's shots follow its
 * `WeaponUsed` with nothing between, in a log and in its timeline alike.
 */
export function weaponUseAt(
  events: readonly MatchEvent[],
  index: number,
): MatchEvent<'WeaponUsed'> | null {
  const first = events[beforeShots(events, index)];
  return first?.type === 'WeaponUsed' ? first : null;
}

/** The shots of the use at this index, as far as these events go. Sonar has none. */
export function shotsOfUse(
  events: readonly MatchEvent[],
  index: number,
): MatchEvent<'ShotFired'>[] {
  const shots: MatchEvent<'ShotFired'>[] = [];
  for (let next = events[index + 1]; next?.type === 'ShotFired';) {
    shots.push(next);
    next = events[index + 1 + shots.length];
  }
  return shots;
}

/** Whether the event at this index is a move: the use of a weapon, or a shot that is no part of one. */
export function isMoveAt(events: Typed, index: number): boolean {
  const type = events[index]?.type;
  if (type !== 'ShotFired') return type === 'WeaponUsed';
  return events[beforeShots(events, index)]?.type !== 'WeaponUsed';
}

export function countMoves(events: Typed): number {
  return events.filter((_, index) => isMoveAt(events, index)).length;
}
