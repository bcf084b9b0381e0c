import { Clock } from './clock';

const HOUR = 3_600_000;
let clock, gaps;

beforeEach(() => {
  jest.useFakeTimers({ now: 1_800_000_000_000 });
  [clock, gaps] = [new Clock(), 0];
  clock.gaps$.subscribe(() => gaps++);
  clock.keepWatch();
});
afterEach(() => jest.useRealTimers());

it('goes on when the wall clock is set back, and in time comes back to it', () => {
  const [start, rung] = [clock.now(), jest.fn()];
  jest.setSystemTime(Date.now() - HOUR);
  clock.at(start + 30_000, rung);
  jest.advanceTimersByTime(30_000);
  expect([clock.now() - start, rung.mock.calls.length, gaps]).toEqual([
    expect.closeTo(30_000, -2),
    1,
    0,
  ]);

  jest.setSystemTime(clock.now() - 1000);
  jest.advanceTimersByTime(HOUR / 3);
  expect(clock.now()).toBe(Date.now());
});

it('tells of a sleep before it tells the time after it', () => {
  jest.advanceTimersByTime(HOUR / 60);
  expect(gaps).toBe(0);
  jest.setSystemTime(Date.now() + HOUR);
  expect([clock.now(), gaps]).toEqual([Date.now(), 1]);
});
