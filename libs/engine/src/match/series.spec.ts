import { Series } from './series';

const score = (series) => [series.winsOf(0), series.winsOf(1), series.champion];

it('runs on for ever with no length, leaving out matches that nobody won', () => {
  expect(score(Series.after([0, 0, null, 1, 0], null))).toEqual([3, 1, null]);
});

it('is won by a majority', () => {
  expect(score(Series.after([0, 1], 3).withWin(1))).toEqual([1, 2, 1]);
  expect(score(Series.after([0, 1], 5).withWin(1))).toEqual([1, 2, null]);
});

it('starts again after it is won', () => {
  expect(score(Series.after([0, 0, 1], 3))).toEqual([0, 1, null]);
});
