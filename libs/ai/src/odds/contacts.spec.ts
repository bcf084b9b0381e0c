import { Sector } from '@battleship/engine';
import fc from 'fast-check';
import { afterShots, anywhere, bruteForce, largestGap, rulesFor } from '../../testing/brute-force';
import { chanceOfShipIn, chancesIn } from './chances';
import { readClues } from './clues';
import { explain } from './explanations';
import { listLayouts } from './list-layouts';

const sounded = (sector, row, col, contact) =>
  sector.withUse({ weapon: 'sonar', square: { row, col }, contact });
const total = (chances) => chances.reduce((sum, chance) => sum + chance);

it('gives the chances that brute force does, whatever sonar has found', () => {
  const seen = new Set();
  const soundedSector = fc
    .record({
      grid: fc.constantFrom([5, [3, 2]], [5, [2, 1]], [5, [1, 1]], [4, [2, 2, 1]], [4, [2, 1, 1]]),
      contact: fc.constantFrom('allowed', 'forbidden'),
      sinking: fc.constantFrom('outline', 'name'),
      shots: fc.integer({ min: 4, max: 8 }),
      soundings: fc.array(fc.nat(3), { minLength: 2, maxLength: 5 }),
      seed: fc.nat(),
    })
    .map(({ grid, shots, soundings, seed, ...more }) =>
      afterShots(rulesFor(...grid, more), seed, shots, anywhere, soundings),
    );
  fc.assert(
    fc.property(soundedSector, fc.nat(3), (sector, row) => {
      const truth = bruteForce(sector);
      const { bySquare, areExact } = chancesIn(sector, 1e4);
      expect(areExact).toBe(true);
      expect(largestGap(bySquare, truth.chances)).toBeLessThan(1e-9);
      // A review calls a shot hopeless only at a chance of exactly 0.
      expect(bySquare.map((chance) => chance > 0)).toEqual(truth.chances.map(Boolean));

      const line = [0, 1, 2, 3].map((col) => ({ row, col }));
      expect(chanceOfShipIn(sector, line, 1e4)).toEqual({
        chance: expect.closeTo(truth.chanceOfAny(line), 9),
        isExact: true,
      });
      for (const sounding of sector.soundings)
        seen.add(sector.isUnexplained(sounding) ? 'unexplained' : sounding.contact);
      seen.add(readClues(sector).contacts.length);
    }),
    { seed: 3, numRuns: 50 },
  );
  expect([...seen]).toEqual(expect.arrayContaining([true, false, 'unexplained', 0, 1, 2, 3]));
});

it('lists only the layouts that sonar allows', () => {
  for (let seed = 0; seed < 8; seed++) {
    const sector = afterShots(rulesFor(5, [3, 2]), seed, 3, anywhere, [0, 2, 2]);
    const clues = readClues(sector);
    const layouts = listLayouts(clues, explain(clues, 1000).found, 5000);
    expect(layouts).toHaveLength(bruteForce(sector).total);
  }
});

it('finds the last ship inside a contact, and takes a hit there as its explanation', () => {
  const gunboat = sounded(Sector.empty(rulesFor(5, [1])), 0, 0, true);
  const chances = chancesIn(gunboat).bySquare;
  expect(chances.filter((chance) => chance > 0)).toEqual(Array(4).fill(expect.closeTo(0.25, 9)));

  const empty = Sector.empty(rulesFor(5, [3, 2]));
  const hit = { square: { row: 1, col: 1 }, result: 'hit' };
  const [before, after] = [
    sounded(empty, 0, 0, true).withImpact(hit),
    sounded(empty.withImpact(hit), 0, 0, true),
  ];
  expect(chancesIn(before)).toEqual(chancesIn(empty.withImpact(hit)));
  // A square that was hit already is no answer to sonar.
  expect(chanceOfShipIn(after, after.soundings[0].squares).chance).toBe(1);
});

it('estimates within three points of the count when there are contacts', () => {
  const rules = rulesFor(7, [4, 3, 3, 2]);
  for (let seed = 0; seed < 6; seed++) {
    const sector = afterShots(rules, seed, 8, anywhere, [2, 7, 7]);
    const [estimated, counted] = [chancesIn(sector, 0), chancesIn(sector, 1e6)];
    expect([estimated.areExact, counted.areExact]).toEqual([false, true]);
    expect(largestGap(estimated.bySquare, counted.bySquare)).toBeLessThan(0.03);
  }
});

it('still heeds sonar when there are too many contacts to estimate', () => {
  const centres = [1, 5, 9].flatMap((row) => [1, 5].map((col) => [row, col]));
  const sector = centres.reduce(
    (known, [row, col]) => sounded(known, row, col, true),
    sounded(Sector.empty(rulesFor(11, [3, 3, 2, 2, 2, 2])), 1, 9, false),
  );
  const { bySquare, areExact } = chancesIn(sector);
  const at = (row, col) => bySquare[row * 11 + col];
  expect([areExact, at(1, 9)]).toEqual([false, 0]);
  expect(total(bySquare)).toBeCloseTo(14, 3);
  for (const [row, col] of centres) expect(at(row, col)).toBeGreaterThan(2 * at(5, 9));
});
