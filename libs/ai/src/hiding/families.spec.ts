import { checkLayout, PRESET_NAMES, PRESETS, seededRandom } from '@battleship/engine';
import { distance, spotAt } from '../odds/spot';
import { FAMILIES } from './families';
import { hideFleet } from './hide-fleet';

const { rules } = PRESETS.tabletop;

function fleets(draw, count = 60) {
  const random = seededRandom(3);
  return Array.from({ length: count }, () => {
    const layout = draw(rules, random);
    expect(checkLayout(rules, layout)).toBeNull();
    return layout.map((placement, ship) => spotAt(placement, rules.fleet[ship].length, 10));
  });
}
const shareOnRim = (draw) =>
  fleets(draw, 300)
    .flat()
    .filter((spot) => spot.isOnRim).length / 1500;
const touchingShips = (family) =>
  fleets(family).flatMap((fleet) => fleet.filter((a) => fleet.some((b) => distance(a, b) === 1)));

it('puts a fifth, about half or all of the ships along the rim', () => {
  expect(shareOnRim(FAMILIES.uniform)).toBeCloseTo(0.23, 1);
  expect(shareOnRim(FAMILIES['rim-heavy'])).toBeCloseTo(0.53, 1);
  expect(shareOnRim(FAMILIES.rim)).toBe(1);
});

it('has no ship touch another, or every ship', () => {
  expect(touchingShips(FAMILIES.apart)).toHaveLength(0);
  expect(touchingShips(FAMILIES.touching)).toHaveLength(300);
  expect(FAMILIES.touching(PRESETS.russian.rules, seededRandom(1))).toBeNull();
});

it('lets the admiral alone lean to the rim', () => {
  const hiddenBy = (level) => shareOnRim((...dealing) => hideFleet(level, ...dealing));
  expect(hiddenBy('captain')).toBeLessThan(0.28);
  expect(hiddenBy('admiral')).toBeGreaterThan(0.38);
});

it.each(PRESET_NAMES)('hides the admiral’s %s fleet legally', (preset) => {
  const { rules } = PRESETS[preset];
  expect(checkLayout(rules, hideFleet('admiral', rules, seededRandom(2)))).toBeNull();
});

it('has people’s fleets fill the rim more than the centre, where random ones fill it less', () => {
  const depthOf = (cell) =>
    Math.min(...[cell % 10, Math.floor(cell / 10)].flatMap((line) => [line, 9 - line]));
  const occupancy = (family) => {
    const cells = fleets(family, 2000)
      .flat()
      .flatMap((spot) => spot.cells);
    const share = (isIn, squares) => cells.filter(isIn).length / squares / 2000;
    return {
      rim: share((cell) => depthOf(cell) === 0, 36),
      centre: share((cell) => depthOf(cell) >= 3, 16),
      corners: share((cell) => [0, 9, 90, 99].includes(cell), 4),
    };
  };
  const people = occupancy(FAMILIES.people);
  expect(people.rim).toBeCloseTo(0.19, 2);
  expect(people.centre).toBeCloseTo(0.15, 2);
  expect(Math.abs(people.corners - 0.18)).toBeLessThan(0.015);
  const random = occupancy(FAMILIES.uniform);
  expect(random.rim).toBeLessThan(random.centre - 0.05);
});

it.each(PRESET_NAMES)('deals people’s %s fleets legally', (preset) => {
  const { rules } = PRESETS[preset];
  expect(checkLayout(rules, FAMILIES.people(rules, seededRandom(2)))).toBeNull();
});
