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
