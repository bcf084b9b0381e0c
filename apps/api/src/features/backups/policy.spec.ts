import { nextDue, oldestWorth, surplus } from './policy';

const at = (day, hour, year = 2027) => new Date(year, 0, day, hour).getTime();
const made = (...times) => times.map((time) => ({ at: time }));

describe('a backup is due', () => {
  it.each([
    ['when there is none', [], at(5, 9)],
    ['when the latest is from a clock that was years ahead', made(at(1, 0, 2099)), at(5, 9)],
  ])('at once %s', (_, kept, now) => expect(nextDue(kept, now)).toBe(now));

  it('from the start of a new date, though less than a day has passed', () =>
    expect(nextDue(made(at(4, 10)), at(5, 9))).toBe(at(5, 0)));

  it.each([
    ['after today’s', made(at(5, 1))],
    ['when the clock is set back an hour', made(at(5, 10))],
    ['after a start with a wrong date', made(at(1, 0, 1970), at(5, 1))],
  ])('at midnight %s', (_, kept) => expect(nextDue(kept, at(5, 9))).toBe(at(6, 0)));
});

it('lets upgrades take no more than three of the seven places', () => {
  const kept = [...'uuuudddd'].map((letter, place) => ({
    kind: letter === 'u' ? 'upgrade' : 'daily',
    place,
  }));
  expect(surplus(kept)).toEqual([{ kind: 'upgrade', place: 3 }]);
});

it.each([
  [0, []],
  [10, ['first']],
  [11, ['first', 'second']],
  [21, []],
])('frees %i bytes by removing %j, and never the latest', (bytes, names) => {
  const kept = ['latest', 'second', 'first'].map((name) => ({ name, bytes: 10 }));
  expect(oldestWorth(kept, bytes).map(({ name }) => name)).toEqual(names);
});
