import { timeLeftInWords } from './time-left';

it.each([
  [14 * 24 * 60, '14 days left'],
  [3 * 24 * 60 - 1, '3 days left'],
  [3 * 24 * 60 - 10, '2 days left'],
  [47 * 60, '47 hours left'],
  [24 * 60 - 1, '24 hours left'],
  [5 * 60 + 50, '5 hours left'],
  [60, '1 hour left'],
  [59.5, '59 minutes left'],
  [1, '1 minute left'],
  [0.5, 'Due now'],
  [-90, 'Due now'],
])('tells of %d minutes as "%s"', (minutes, words) => {
  expect(timeLeftInWords(minutes * 60_000)).toBe(words);
});
