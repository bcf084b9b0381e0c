import { allSpots } from '../odds/spot';
import { Endgame } from './endgame';

/** A two-square ship on one of these spots of the top row, named by their left squares. */
function bestOf(candidates, lefts, effort = 1000) {
  const possibilities = allSpots(2, 8)
    .filter(({ bottom, left }) => bottom === 0 && lefts.includes(left))
    .map((spot) => ({ weight: 1, ships: [spot], cells: spot.cells }));
  const favour = new Float64Array(64).fill(1);
  return new Endgame(possibilities, new Array(64).fill(true), favour, true).best(
    candidates,
    effort,
  );
}

it('takes the square that leaves the fewest misses to come, and the earlier of two equals', () => {
  // Over four spots, starting at 0 costs five misses in all, and starting at 1, 2 or 3 costs four.
  expect(bestOf([0, 3, 1], [0, 1, 2, 3])).toBe(3);
  expect(bestOf([4, 0, 1, 3], [0, 1, 2, 3])).toBe(1);
});

it('judges no more candidates once its effort is spent', () => {
  expect(bestOf([0, 1], [0, 1, 2, 3, 4, 5])).toBe(1);
  expect(bestOf([0, 1], [0, 1, 2, 3, 4, 5], 1)).toBe(0);
});
