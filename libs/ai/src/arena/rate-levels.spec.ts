import { AI_RATINGS } from '@battleship/engine';
import { fitRatings, playRoundRobin } from './rate-levels';

it('turns three wins in four into the lead at which the rating model expects that', () => {
  const ratings = fitRatings([{ one: 'captain', other: 'officer', games: 400, won: 300 }]);
  // 125 × √2 × ln 3
  expect([ratings.officer, ratings.captain]).toEqual([1500, 1694]);
});

it('gives the ratings that the ladder shows, from the games that were measured', () => {
  const measured = [
    ['officer', 'recruit', 844],
    ['captain', 'recruit', 916],
    ['captain', 'officer', 653],
    ['admiral', 'recruit', 921],
    ['admiral', 'officer', 688],
    ['admiral', 'captain', 564],
  ].map(([one, other, won]) => ({ one, other, won, games: 1000 }));
  expect([fitRatings(measured), fitRatings(measured.toReversed())]).toEqual([
    AI_RATINGS,
    AI_RATINGS,
  ]);
});

it('plays every pair of levels, and the same games for the same seed', () => {
  const meetings = playRoundRobin(2, 1);
  expect([meetings.length, meetings]).toEqual([6, playRoundRobin(2, 1)]);
});
