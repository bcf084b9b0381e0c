import { addDays, earliestToday, isDate, isOverAt, localDate, startsAt } from './dates';

describe('a date', () => {
  it.each(['2027-01-01', '2028-02-29', '2020-12-31'])('may be %s', (text) => {
    expect(isDate(text)).toBe(true);
  });

  it.each(['2027-02-29', '2027-04-31', '2027-13-01', '2027-00-10', '2027-1-1', '2027-01-01\n', ''])(
    'may not be %j',
    (text) => {
      expect(isDate(text)).toBe(false);
    },
  );

  it('is followed by the next, over the end of a month or a year', () => {
    expect(addDays('2028-02-28', 1)).toBe('2028-02-29');
    expect(addDays('2026-12-31', 1)).toBe('2027-01-01');
    expect(addDays('2027-03-01', -1)).toBe('2027-02-28');
  });

  it('is read from the clock of the device', () => {
    expect(localDate(new Date(2027, 2, 14, 0, 0))).toBe('2027-03-14');
    expect(localDate(new Date(2027, 2, 14, 23, 59).getTime())).toBe('2027-03-14');
  });

  it('is today somewhere from its midnight at UTC+14 until the next at UTC-12', () => {
    const [from, until] = ['2027-03-14T00:00+14:00', '2027-03-15T00:00-12:00'].map(Date.parse);
    expect([startsAt('2027-03-14'), isOverAt('2027-03-14')]).toEqual([from, until]);
    expect([until - 1, until].map(earliestToday)).toEqual(['2027-03-14', '2027-03-15']);
  });
});
