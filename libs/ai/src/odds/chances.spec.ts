import { Sector } from '@battleship/engine';
import fc from 'fast-check';
import {
  afterShots,
  anywhere,
  asCaptain,
  bruteForce,
  largestGap,
  rulesFor,
} from '../../testing/brute-force';
import { chancesIn } from './chances';
import { readClues } from './clues';
import { explain } from './explanations';
import { listLayouts } from './list-layouts';

const smallSector = fc
  .record({
    fleet: fc.constantFrom([3, 2], [2, 2, 1], [3, 2, 2], [2, 1, 1], [3, 3]),
    contact: fc.constantFrom('allowed', 'forbidden'),
    sinking: fc.constantFrom('outline', 'name'),
    shots: fc.integer({ min: 2, max: 12 }),
    aim: fc.constantFrom(anywhere, asCaptain),
    seed: fc.nat(),
  })
  .map(({ fleet, shots, aim, seed, ...more }) =>
    afterShots(rulesFor(4, fleet, more), seed, shots, aim),
  );

it('gives the chances that brute force does, whatever the contact and sinking rules', () => {
  fc.assert(
    fc.property(smallSector, (sector) => {
      const { bySquare, areExact } = chancesIn(sector);
      expect(areExact).toBe(true);
      expect(largestGap(bySquare, bruteForce(sector).chances)).toBeLessThan(1e-9);
    }),
    { seed: 4, numRuns: 40 },
  );
});

it('lists each layout once, however its ships of one length are swapped', () => {
  for (let seed = 0; seed < 8; seed++) {
    const sector = afterShots(rulesFor(4, [3, 2, 2], { sinking: 'name' }), seed, 6, anywhere);
    const clues = readClues(sector);
    const { found } = explain(clues, 1000);
    const swaps = sector.ships.slice(1).some((ship) => ship.isSunk) ? 1 : 2;
    const layouts = bruteForce(sector).total / swaps;
    expect(listLayouts(clues, found, 5000)).toHaveLength(layouts);
    expect(listLayouts(clues, found, layouts - 1)).toBeNull();
  }
});

it('counts a skirmish exactly: five gunboats in 64 squares', () => {
  const { bySquare, areExact } = chancesIn(Sector.empty(rulesFor(8, [1, 1, 1, 1, 1])));
  expect([areExact, new Set(bySquare)]).toEqual([true, new Set([5 / 64])]);
});

it('says when it estimates, and is then within two points of the count', () => {
  const rules = rulesFor(8, [4, 3, 3, 2], { sinking: 'name' });
  for (let seed = 0; seed < 6; seed++) {
    const sector = afterShots(rules, seed, 9, asCaptain);
    const [estimated, counted] = [chancesIn(sector, 0), chancesIn(sector, 1e6)];
    expect([estimated.areExact, counted.areExact]).toEqual([false, true]);
    expect(largestGap(estimated.bySquare, counted.bySquare)).toBeLessThan(0.02);
  }
});

it.each([0, 10, 25])('gives a crowded sector chances that add up, after %i shots', (shots) => {
  const rules = rulesFor(8, [6, 6, 5, 5, 5, 5, 4, 4, 4, 4, 3, 3], { sinking: 'name' });
  const sector = afterShots(rules, 1, shots, anywhere);
  const { bySquare, areExact } = chancesIn(sector);
  const unhit = 54 - sector.impacts.filter(({ result }) => result !== 'miss').length;
  expect(areExact).toBe(false);
  expect(bySquare.reduce((sum, chance) => sum + chance)).toBeCloseTo(unhit, 3);
  expect(Math.max(...bySquare)).toBeLessThan(1);
});
