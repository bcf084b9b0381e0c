import {
  allPlacements,
  checkPlacement,
  dealLayout,
  PRESETS,
  Sector,
  seededRandom,
  shuffled,
  squareIndex,
} from '@battleship/engine';
import fc from 'fast-check';
import { SHOOTERS } from '../levels/shooters';
import { chancesIn } from './chances';
import { readClues } from './clues';
import { explain } from './explanations';
import { listLayouts } from './list-layouts';

const rulesFor = (size, lengths, more = {}) => ({
  ...PRESETS.classic.rules,
  size,
  fleet: lengths.map((length) => ({ name: 'Ship', length })),
  ...more,
});

/** What is known of a dealt sector after some shots, short of the last sinking. */
function afterShots(rules, seed, count, aim) {
  const random = seededRandom(seed);
  let known = Sector.empty(rules);
  let real = known.withLayout(dealLayout(rules, random));
  while (known.impacts.length < count) {
    const impact = real.resolve(aim(known, random));
    real = real.withImpact(impact);
    if (real.shipsAfloat === 0) break;
    known = known.withImpact(impact).withFreeWater(1);
  }
  return known;
}
const anywhere = (sector, random) => shuffled(random, sector.openSquares())[0];
const asCaptain = (sector, random) => SHOOTERS.captain.aim(sector, 1, random)[0];

/** Tries every layout, and keeps those in which the engine would have answered each shot alike. */
function bruteForce(known) {
  const { rules, size, impacts } = known;
  const answers = JSON.stringify(impacts);
  const counts = new Array(size ** 2).fill(0);
  let total = 0;
  const place = (layout) => {
    const ship = rules.fleet[layout.length];
    if (ship) {
      for (const placement of allPlacements(ship.length, size)) {
        const isOnMiss = Sector.empty({ ...rules, fleet: [ship] })
          .withLayout([placement])
          .ships[0].squares.some((square) => known.markAt(square) === 'miss');
        if (!isOnMiss && !checkPlacement(rules, layout, layout.length, placement))
          place([...layout, placement]);
      }
      return;
    }
    const start = Sector.empty(rules).withLayout(layout);
    const end = impacts.reduce((real, { square }) => real.withImpact(real.resolve(square)), start);
    if (JSON.stringify(end.impacts) !== answers) return;
    total++;
    for (const square of start.ships.flatMap(({ squares }) => squares))
      if (known.markAt(square) === 'open') counts[squareIndex(square, size)]++;
  };
  place([]);
  return { total, chances: counts.map((count) => count / total) };
}

const largestGap = (a, b) => Math.max(...a.map((value, at) => Math.abs(value - b[at])));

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
