import type { LetteredAxis } from '../geometry/chart';
import type { Weapon } from './weapons';

/** One entry of a fleet. A ship is known by its index, because names repeat. */
export interface ShipClass {
  readonly name: string;
  readonly length: number;
  /** Its captain may use it in place of a turn's shot, for as long as the ship is afloat. */
  readonly weapon?: Weapon;
}

export interface Rules {
  readonly size: number;
  readonly fleet: readonly ShipClass[];
  /** `forbidden`: ships may not touch, and the water round a sunk ship is marked for free. */
  readonly contact: 'allowed' | 'forbidden';
  /** One shot; another after each hit; or one for each of the captain's ships afloat. */
  readonly turn: 'alternate' | 'hit-again' | 'salvo';
  /** What a sinking tells everyone: the ship's name and squares, or its name alone. */
  readonly sinking: 'outline' | 'name';
  readonly letters: LetteredAxis;
  readonly clockSeconds: number | null;
  /** Makes it a slow match, whose deadlines run whoever is there. It excludes a clock. */
  readonly daysPerTurn?: number | null;
}

export function isSlow({ daysPerTurn }: Pick<Rules, 'daysPerTurn'>): boolean {
  return typeof daysPerTurn === 'number';
}

/** The settings that decide where ships may lie. */
export type LayoutRules = Pick<Rules, 'size' | 'fleet' | 'contact'>;

/** How captains gather, as the log records it. What follows from it is in `Policy`. */
export interface Format {
  readonly seats: number;
  /** The host is a screen that shows one ocean, takes no seat, and lets the captains say when to start. */
  readonly sharedScreen: boolean;
  /** `forfeit` after three turns run out, or `skip` the turns of whoever is disconnected. */
  readonly absence: 'forfeit' | 'skip';
  /** Replaces the size and fleet when three or more captains start. */
  readonly crowd: Pick<Rules, 'size' | 'fleet'> | null;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

export const LIMITS = {
  size: { min: 5, max: 15 },
  ships: { min: 1, max: 12 },
  shipLength: { min: 1, max: 6 },
  clockSeconds: { min: 5, max: 600 },
  daysPerTurn: { min: 1, max: 14 },
  orders: { min: 0, max: 10 },
  captains: { min: 2, max: 6 },
} as const satisfies Record<string, Range>;

/** Between the same two accounts, in any 24 hours. */
export const RATED_DUELS_A_DAY = 5;

export const AI_LEVELS = ['recruit', 'officer', 'captain', 'admiral'] as const;
export type AiLevel = (typeof AI_LEVELS)[number];
