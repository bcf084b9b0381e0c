import { shuffled, type Random } from '../random';
import type { LayoutRules } from '../rules/rules';
import { Occupancy } from './occupancy';
import { DIRECTIONS, type Direction, type Layout, type Placement } from './placement';

interface Choice {
  readonly length: number;
  readonly direction: Direction;
}

/**
 * Searches for a layout, and gives up after `effort` steps.
 *
 * It visits squares in reading order, and on each free one either starts a ship or leaves water.
 * Only so much water can be spared, which cuts off hopeless branches early. With dice it tries its
 * choices in random order; without, it packs the longest ships first and always gives one answer.
 */
export function pack(rules: LayoutRules, effort: number, random?: Random): Layout | null {
  const occupancy = new Occupancy(rules);
  const placed: (Placement | null)[] = rules.fleet.map(() => null);
  const choices: readonly Choice[] = [...new Set(rules.fleet.map((ship) => ship.length))]
    .sort((a, b) => b - a)
    .flatMap((length) => DIRECTIONS.map((direction) => ({ length, direction })))
    .filter(({ length, direction }) => length > 1 || direction === 'across');
  let steps = 0;

  function search(at: number, shipsLeft: number, spareWater: number): boolean {
    if (shipsLeft === 0) return true;
    if (spareWater < 0 || ++steps > effort) return false;
    const row = Math.floor(at / occupancy.side);
    const col = at % occupancy.side;
    if (occupancy.isTaken(row, col)) return search(at + 1, shipsLeft, spareWater);

    const waterFirst = random !== undefined && random() * (spareWater + 2 * shipsLeft) < spareWater;
    if (waterFirst && search(at + 1, shipsLeft, spareWater - 1)) return true;
    for (const { length, direction } of random ? shuffled(random, choices) : choices) {
      const index = rules.fleet.findIndex((ship, i) => ship.length === length && !placed[i]);
      const placement = { row, col, direction };
      if (index < 0 || !occupancy.fits(placement, length)) continue;
      occupancy.toggle(placement, length);
      placed[index] = placement;
      if (search(at + 1, shipsLeft - 1, spareWater)) return true;
      occupancy.toggle(placement, length);
      placed[index] = null;
      if (steps > effort) return false;
    }
    return !waterFirst && search(at + 1, shipsLeft, spareWater - 1);
  }

  const needed = rules.fleet.reduce((sum, ship) => sum + occupancy.area(ship.length), 0);
  const found = search(0, rules.fleet.length, occupancy.side ** 2 - needed);
  return found ? placed.filter((placement) => placement !== null) : null;
}
