import { streaksOf } from './streaks';

it.each([
  ['nothing', [], 0, 0],
  ['today alone', ['03-01'], 1, 1],
  ['a run up to yesterday, with today still to play', ['02-27', '02-28', '02-29'], 3, 3],
  ['a run over the end of a month', ['02-28', '02-29', '03-01'], 3, 3],
  ['a run that ended the day before yesterday', ['02-27', '02-28'], 0, 2],
  ['a gap', ['02-25', '02-26', '02-27', '02-29', '03-01'], 2, 3],
  ['a run into tomorrow, for one who has flown west', ['03-01', '03-02'], 2, 2],
  ['tomorrow before today', ['02-28', '02-29', '03-02'], 2, 2],
])('counts %s', (_, days, streak, bestStreak) => {
  const dates = days.map((day) => `2028-${day}`);
  expect(streaksOf(dates, '2028-03-01')).toEqual({ streak, bestStreak });
});
