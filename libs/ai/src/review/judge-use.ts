import {
  DIRECTIONS,
  needsDirection,
  reachOf,
  squareAt,
  squareIndex,
  type Direction,
  type Sector,
  type Square,
  type Weapon,
  type WeaponAim,
} from '@battleship/engine';
import { chanceOfShipIn, type Chances } from '../odds/chances';
import { valueMoves, type MoveValues } from '../weapons/value-moves';

/** A way to spend a turn, wherever it is aimed. With no weapon it is a plain shot. */
export interface Means {
  readonly weapon?: Weapon;
  readonly direction?: Direction;
}

export interface MeansReview extends Means {
  /** Its worth when aimed at each square in reading order, to four places: 0 where it cannot be. */
  readonly worths: readonly number[];
}

/** The use of a weapon as one decision. Worth is in turns saved, and the best plain shot has about 1. */
export interface UseReview {
  readonly weapon: Weapon;
  readonly expectedHits: number;
  readonly worth: number;
  readonly bestWorth: number;
  /** What was worth most, when aimed at the move's `bestSquare`. */
  readonly best: Means;
  /** What it is set against: the same weapon, each way that it can point, and a plain shot. */
  readonly options: readonly MeansReview[];
}

interface Judgement {
  readonly hitChance: number;
  readonly bestChance: number;
  readonly bestSquare: Square;
  readonly exact: boolean;
  readonly use: UseReview;
}

export const toFourPlaces = (value: number): number => Number(value.toFixed(4));

function optionsAmong({ shots, uses }: MoveValues, weapon: Weapon, size: number): MeansReview[] {
  const ways: Means[] = needsDirection(weapon)
    ? DIRECTIONS.map((direction) => ({ weapon, direction }))
    : [{ weapon }];
  const options = ways.map((means) => {
    const worths = shots.map(() => 0);
    for (const { aim, worth } of uses) {
      if (aim.direction === means.direction)
        worths[squareIndex(aim.square, size)] = toFourPlaces(Math.max(0, worth));
    }
    return { ...means, worths };
  });
  return [...options, { worths: shots.map((worth) => toFourPlaces(Math.max(0, worth))) }];
}

/**
 * Sets a use against every other aim of that weapon, and every plain shot, in that sector. The other
 * weapons are left out: each can still be used later, so holding one back is no mistake.
 */
export function judgeUse(
  sector: Sector,
  aim: WeaponAim,
  chances: Chances,
  effort: number,
): Judgement {
  const { weapon, square, direction } = aim;
  const { size } = sector;
  const options = optionsAmong(valueMoves(sector, [weapon], chances), weapon, size);
  const played = options.find((one) => one.weapon === weapon && one.direction === direction);
  const worth = played?.worths[squareIndex(square, size)] ?? 0;

  const means: Means = { weapon, ...(direction && { direction }) };
  let best = { means, square, worth };
  for (const { worths, ...other } of options) {
    const most = Math.max(...worths);
    if (most > best.worth)
      best = { means: other, square: squareAt(worths.indexOf(most), size), worth: most };
  }

  const chanceAt = (at: Square): number => chances.bySquare[squareIndex(at, size)] ?? 0;
  const oddsOf = (pointed: WeaponAim): ReturnType<typeof chanceOfShipIn> =>
    chanceOfShipIn(sector, reachOf(pointed, size), effort);
  const { chance, isExact } = oddsOf(aim);
  const bestChance = (): number => {
    if (!best.means.weapon) return chanceAt(best.square);
    if (best.means === means) return chance;
    return oddsOf({ ...best.means, weapon, square: best.square }).chance;
  };
  // A torpedo stops at its first hit, and the other strikes hit all that they reach.
  const inReach = sector.openInReach(aim).reduce((sum, at) => sum + chanceAt(at), 0);
  const expectedHits = weapon === 'sonar' ? 0 : weapon === 'torpedo' ? chance : inReach;
  return {
    hitChance: chance,
    bestChance: bestChance(),
    bestSquare: best.square,
    exact: isExact && chances.areExact,
    use: { weapon, expectedHits, worth, bestWorth: best.worth, best: best.means, options },
  };
}
