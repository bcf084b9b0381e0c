import type { Seat } from '../log/events';
import { LIMITS } from '../rules/rules';
import type { Captain } from './captain';

/**
 * Captains who win or lose together, by a number from zero. A captain alone is a side of one,
 * numbered as their seat is: a duel has two of those, and a party up to six.
 */
export type Side = number;

/** Those that a party's lobby can put captains on. */
export const SIDES: readonly Side[] = [0, 1, 2];

export const SIDE_COUNTS = [2, 3] as const;
export type SideCount = (typeof SIDE_COUNTS)[number];

export interface Lineup {
  readonly side: Side;
  /** In seat order. There is at least one. */
  readonly captains: readonly Captain[];
}

/** The sides that have captains, in order. */
export function lineupsOf(captains: readonly Captain[]): Lineup[] {
  return [...new Set(captains.map(({ side }) => side))]
    .sort((a, b) => a - b)
    .map((side) => ({ side, captains: captains.filter((captain) => captain.side === side) }));
}

/** How one side finished. */
export interface Placing {
  /** From 1. Sides that were still afloat at the finish share the first place. */
  readonly place: number;
  readonly side: Side;
  readonly seats: readonly Seat[];
}

/** Whether more than one side has a captain afloat. */
export function isContested(captains: readonly Captain[]): boolean {
  const side = captains.find(({ isAfloat }) => isAfloat)?.side;
  return captains.some((captain) => captain.side !== side && captain.isAfloat);
}

/**
 * Who fires after this side, of captains of whom there is at least one. Sides take turns, and in each
 * the turn goes to whoever has waited longest: A and B against C fire as A, C, B, C, A.
 */
export function nextToFire(after: Side, afloat: readonly Captain[]): Captain {
  const { max } = LIMITS.captains;
  const sidesBetween = ({ side }: Captain): number => (side - after - 1 + max) % max;
  return afloat.reduce((next, captain) => {
    const order = sidesBetween(captain) - sidesBetween(next) || captain.movedAt - next.movedAt;
    return order < 0 ? captain : next;
  });
}

/** A side is out when its last captain is, and the later that was, the better it is placed. */
export function placingsOf(captains: readonly Captain[]): Placing[] {
  const sides = lineupsOf(captains).map(({ side, captains: members }) => {
    const outAt = Math.max(...members.map((captain) => captain.outAt ?? Infinity));
    return { side, seats: members.map(({ seat }) => seat), outAt };
  });
  return sides
    .map(({ side, seats, outAt }) => {
      const better = sides.filter((other) => other.outAt > outAt);
      return { place: better.length + 1, side, seats };
    })
    .sort((a, b) => a.place - b.place);
}
