import { messageOf } from '@battleship/words';
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { checkRules } from '../rules/check-rules';
import { PRESET_NAMES, PRESETS, sizeFor } from '../rules/presets';
import { seededRandom } from '../seeded-random';
import { drawn } from '../../testing';
import { checkLayout, checkPlacement, nearestPlacement } from './check-layout';
import { dealLayout } from './deal';
import { allPlacements } from './placement';
import { sealOf } from './seal';

const classic = PRESETS.classic.rules;
const fleetOf = (...lengths) => lengths.map((length) => ({ name: 'Ship', length }));
const across = (row, col) => ({ row, col, direction: 'across' });
const down = (row, col) => ({ row, col, direction: 'down' });

describe('placing', () => {
  it.each([
    [across(0, 7), 'The Battleship would hang over the edge.'],
    [down(-1, 9), 'The Battleship would hang over the edge.'],
    [down(0, 4), 'The Battleship would overlap the Aircraft Carrier.'],
  ])('refuses %j', (placement, message) => {
    expect(messageOf(checkPlacement(classic, [across(0, 0)], 1, placement))).toBe(message);
  });

  it('lets ships meet at a corner only where contact is allowed', () => {
    const { fleet, layout } = drawn(`
      AA..
      ..BB`);
    expect(checkLayout({ size: 8, fleet, contact: 'allowed' }, layout)).toBeNull();
    expect(checkLayout({ size: 8, fleet, contact: 'forbidden' }, layout).code).toBe('ships-touch');
  });

  it('wants exactly the fleet', () => {
    expect(checkLayout(classic, [across(0, 0)]).code).toBe('wrong-fleet');
  });

  it('shifts a ship turned at the edge to the nearest legal place', () => {
    expect(nearestPlacement(classic, [across(9, 2)], 0, down(9, 2))).toEqual(down(5, 2));
  });

  it('finds no place for a ship that is boxed in', () => {
    const { fleet, layout } = drawn(`
      AAAAAA..
      ........
      ..BBBBBB
      ........
      CCCCCC..
      ........
      ..DDDDDD`);
    expect(
      nearestPlacement({ size: 8, fleet, contact: 'forbidden' }, layout, 0, down(0, 0)),
    ).toBeNull();
  });
});

describe('fitting a fleet', () => {
  it.each(PRESET_NAMES)('accepts %s', (name) => expect(checkRules(PRESETS[name].rules)).toBeNull());

  it.each([
    ['twelve of 5 that may not touch', 'forbidden', Array(12).fill(5), 'too-crowded'],
    ['six of 6 that may not touch', 'forbidden', Array(6).fill(6), 'too-crowded'],
    ['five of 6 that may not touch', 'forbidden', Array(5).fill(6), undefined],
    ['twelve of 6, which is more than the area', 'allowed', Array(12).fill(6), 'too-crowded'],
    ['twelve of 5, which fit as a pinwheel', 'allowed', Array(12).fill(5), undefined],
  ])('on 8 x 8, %s', (_, contact, lengths, code) => {
    expect(checkRules({ ...classic, size: 8, contact, fleet: fleetOf(...lengths) })?.code).toBe(
      code,
    );
  });

  it.each([
    ['five of 5, which leave no water', 'allowed', Array(5).fill(5), undefined],
    ['three of 5 that may not touch', 'forbidden', Array(3).fill(5), undefined],
    ['nine of 1 that may not touch', 'forbidden', Array(9).fill(1), undefined],
    ['ten of 1 that may not touch', 'forbidden', Array(10).fill(1), 'too-crowded'],
  ])('on 5 x 5, %s', (_, contact, lengths, code) => {
    expect(checkRules({ ...classic, size: 5, contact, fleet: fleetOf(...lengths) })?.code).toBe(
      code,
    );
  });

  it('refuses a ship that is longer than the grid, and says so', () => {
    expect(checkRules({ ...classic, size: 5, fleet: fleetOf(2, 6) })).toMatchObject({
      code: 'too-crowded',
      params: { length: 6, size: 5 },
    });
    expect(checkRules({ ...classic, size: 6, fleet: fleetOf(2, 6) })).toBeNull();
  });

  it.each(PRESET_NAMES)('finds room for %s whichever size is wanted', (name) => {
    for (let wanted = 5; wanted <= 15; wanted++)
      expect(checkRules({ ...PRESETS[name].rules, size: sizeFor(name, wanted) })).toBeNull();
  });

  it.each([
    ['classic', null, 10],
    ['classic', 5, 5],
    ['grand', 5, 6],
    ['russian', 7, 8],
    ['russian', 12, 12],
    ['junior', 12, 5],
  ])('plays %s, for one who wants %s, on %d', (name, wanted, size) => {
    expect(sizeFor(name, wanted)).toBe(size);
  });

  it.each([
    { size: 4 },
    { size: 16 },
    { size: 9.5 },
    { fleet: [] },
    { fleet: fleetOf(...Array(13).fill(1)) },
    { fleet: fleetOf(7) },
    { clockSeconds: 4 },
    { clockSeconds: 601 },
  ])('refuses %j', (change) => {
    expect(checkRules({ ...classic, ...change }).code).toBe('invalid-rules');
  });
});

describe('dealing', () => {
  it('deals a legal layout for every fleet that is accepted, however crowded', () => {
    const crowded = fc.record({
      size: fc.integer({ min: 5, max: 10 }),
      contact: fc.constantFrom('allowed', 'forbidden'),
      fleet: fc
        .array(fc.integer({ min: 1, max: 6 }), { minLength: 7, maxLength: 12 })
        .map((l) => fleetOf(...l)),
    });
    fc.assert(
      fc.property(crowded, fc.nat(), (settings, seed) => {
        const rules = { ...classic, ...settings };
        fc.pre(checkRules(rules) === null);
        expect(checkLayout(rules, dealLayout(rules, seededRandom(seed)))).toBeNull();
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('varies a crowded layout', () => {
    const rules = { size: 8, contact: 'forbidden', fleet: fleetOf(5, 4, 4, 3, 3, 3, 2, 2, 2) };
    const deals = [1, 2, 3, 4, 5, 6].map((seed) =>
      JSON.stringify(dealLayout(rules, seededRandom(seed))),
    );
    expect(new Set(deals).size).toBe(6);
  });

  it('is uniform: the first ship lies on the rim as often as it does over all layouts', () => {
    const rules = { size: 8, contact: 'forbidden', fleet: fleetOf(6, 6) };
    const onRim = ({ row, col, direction }) => [0, 7].includes(direction === 'across' ? row : col);
    const places = allPlacements(6, 8);
    const legal = places
      .flatMap((a) => places.map((b) => [a, b]))
      .filter((l) => !checkLayout(rules, l));
    const random = seededRandom(1);
    const deals = Array.from({ length: 5000 }, () => dealLayout(rules, random));
    const share = (layouts) => layouts.filter(([first]) => onRim(first)).length / layouts.length;

    // Placing ship by ship would give 0.25.
    expect(share(legal)).toBeCloseTo(0.349, 3);
    expect(Math.abs(share(deals) - share(legal))).toBeLessThan(0.02);
  });
});

it('seals a layout as the SHA-256 of salt, colon and compact JSON', () => {
  const expected = createHash('sha256')
    .update('pepper:[[1,2,"across"],[3,4,"down"]]')
    .digest('hex');
  expect(sealOf('pepper', [across(1, 2), down(3, 4)])).toBe(expected);
});
