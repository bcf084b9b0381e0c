import {
  PRESETS,
  Sector,
  seededRandom,
  type Layout,
  type Random,
  type Rules,
  type Ship,
  type Square,
} from '@battleship/engine';
import { shotsToClear } from '../arena/clear-sector';
import { Captain } from '../levels/captain';
import type { Shooter } from '../levels/shooter';
import { usualShots } from '../review/hiding';

/** A crowded party's sector: quick to fill and to watch, and the captain's usual shots are measured. */
export const HIDING_RULES: Rules = {
  ...PRESETS.classic.rules,
  ...PRESETS.party.format.crowd,
};
export const TRIAL_HUNTS = 100;
/** A mean within this many shots of the usual one is neither good nor bad. */
const ABOUT_USUAL = 2;
/** Ships that give each other away less often than this are not worth a word. */
const OFTEN = 0.25;
/** The middle is what lies this far in from every edge. */
const MIDDLE_INSET = 2;

/** When a ship was first hit, on average, and what about it accounts for that, if anything does. */
export interface Finding<Why extends string> {
  readonly ship: string;
  readonly shot: number;
  readonly why: Why | 'none';
}

/** How the `captain` AI fared against one layout. It is plain data, for a worker to send. */
export interface HidingTrial {
  /** The mean, to the nearest shot, as is `usual`: that for a fleet dealt at random. */
  readonly shots: number;
  readonly usual: number;
  readonly verdict: 'good' | 'usual' | 'poor';
  /** The shots of the hunt that came nearest to the mean. */
  readonly typical: readonly Square[];
  readonly first: Finding<'middle' | 'long'>;
  readonly last: Finding<'edge' | 'short'>;
  /** The share of hunts in which it struck one ship while finishing off another, if that was often. */
  readonly givenAway: number | null;
  /** The admiral, unlike the captain, would notice that. */
  readonly isAllOnEdge: boolean;
}

function huntOf(layout: Layout, random: Random): Square[] {
  const [captain, shots] = [new Captain(), new Array<Square>()];
  const aim: Shooter['aim'] = (...asked) => {
    const squares = captain.aim(...asked);
    shots.push(...squares);
    return squares;
  };
  shotsToClear({ aim }, HIDING_RULES, layout, random);
  return shots;
}

/** The numbers, from 1, of the shots that first hit and that sank a ship. */
function spanOf(ship: Ship, hunt: readonly Square[]): { found: number; sunk: number } {
  const isOnIt = (square: Square): boolean => ship.covers(square);
  return { found: 1 + hunt.findIndex(isOnIt), sunk: 1 + hunt.findLastIndex(isOnIt) };
}

function givesOneAway(ships: readonly Ship[], hunt: readonly Square[]): boolean {
  const spans = ships.map((ship) => spanOf(ship, hunt));
  return spans.some(({ found }) => spans.some((one) => one.found < found && found < one.sunk));
}

function insetOf({ row, col }: Square): number {
  const far = HIDING_RULES.size - 1;
  return Math.min(row, col, far - row, far - col);
}

const liesAlongEdge = ({ squares }: Ship): boolean => squares.every((at) => insetOf(at) === 0);
const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

function whyEarly(ship: Ship): HidingTrial['first']['why'] {
  if (ship.squares.some((square) => insetOf(square) >= MIDDLE_INSET)) return 'middle';
  return HIDING_RULES.fleet.every(({ length }) => length <= ship.length) ? 'long' : 'none';
}

function whyLate(ship: Ship): HidingTrial['last']['why'] {
  if (liesAlongEdge(ship)) return 'edge';
  return HIDING_RULES.fleet.every(({ length }) => length >= ship.length) ? 'short' : 'none';
}

function verdictOn(gain: number): HidingTrial['verdict'] {
  if (Math.abs(gain) <= ABOUT_USUAL) return 'usual';
  return gain > 0 ? 'good' : 'poor';
}

/** Has the captain hunt a layout many times. The same layout gives the same trial. */
export function tryHiding(layout: Layout): HidingTrial {
  const random = seededRandom(1);
  const hunts = Array.from({ length: TRIAL_HUNTS }, () => huntOf(layout, random));
  const { ships } = Sector.empty(HIDING_RULES).withLayout(layout);
  const shots = Math.round(mean(hunts.map(({ length }) => length)));
  const usual = Math.round(usualShots(HIDING_RULES));
  const finds = ships.map((ship) => ({
    ship,
    at: mean(hunts.map((hunt) => spanOf(ship, hunt).found)),
  }));
  const first = finds.reduce((a, b) => (b.at < a.at ? b : a));
  const last = finds.reduce((a, b) => (b.at >= a.at ? b : a));
  const givenAway = mean(hunts.map((hunt) => Number(givesOneAway(ships, hunt))));
  const offMean = ({ length }: readonly Square[]): number => Math.abs(length - shots);
  return {
    shots,
    usual,
    verdict: verdictOn(shots - usual),
    typical: hunts.reduce((a, b) => (offMean(b) < offMean(a) ? b : a)),
    first: { ship: first.ship.name, shot: Math.round(first.at), why: whyEarly(first.ship) },
    last: { ship: last.ship.name, shot: Math.round(last.at), why: whyLate(last.ship) },
    givenAway: givenAway >= OFTEN ? givenAway : null,
    isAllOnEdge: ships.every(liesAlongEdge),
  };
}
