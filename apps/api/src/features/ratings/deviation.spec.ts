import { seededRandom } from '@battleship/engine';
import { rate } from 'openskill';
import { deviationAfter, DUELS_REMEMBERED, MODEL, NEW_RATING } from './deviation';

/** A career against rivals of every strength and certainty, as openskill rates it. */
function career(length, seed) {
  const random = seededRandom(seed);
  let own = NEW_RATING;
  const duels = Array.from({ length }, () => {
    const rival = { mu: 1300 + 400 * random(), sigma: 60 + 90 * random() };
    const rank = random() < 0.5 ? [1, 2] : [2, 1];
    const [[after], [theirs]] = rate([[own], [rival]], { ...MODEL, rank });
    const duel = {
      lead: own.mu - rival.mu,
      change: after.mu - own.mu,
      rivalChange: theirs.mu - rival.mu,
    };
    own = after;
    return duel;
  });
  return { duels, sigma: own.sigma };
}

it.each([1, 10, 80])('is openskill’s own after %i duels', (length) => {
  const { duels, sigma } = career(length, 1);
  expect(deviationAfter(duels)).toBeCloseTo(sigma, 6);
});

it('needs only the latest duels of a long career', () => {
  const { duels, sigma } = career(2000, 2);
  expect(Math.abs(deviationAfter(duels.slice(-DUELS_REMEMBERED)) - sigma)).toBeLessThan(0.1);
});

it.each([40, 130])(
  'is about that of one career for two of %i, the first void meanwhile',
  (half) => {
    const restored = [...career(half, 3).duels, ...career(half, 4).duels];
    expect(Math.abs(deviationAfter(restored) - career(2 * half, 5).sigma)).toBeLessThan(3);
  },
);

it('goes back up when the first duels are voided', () => {
  const left = career(80, 6).duels.slice(40);
  expect(Math.abs(deviationAfter(left) - career(40, 7).sigma)).toBeLessThan(5);
});
