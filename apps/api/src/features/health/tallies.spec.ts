import { FaultTally, withoutData } from './fault-tally';
import { ShotDelays } from './shot-delays';

const MINUTE = 60_000;

it.each([
  ['SQLITE_FULL: database or disk is full', 'SQLITE_FULL: database or disk is full'],
  ['ERR_WORKER_OUT_OF_MEMORY', 'ERR_WORKER_OUT_OF_MEMORY'],
  ['relation "events" does not exist', 'relation … does not exist'],
  ['invalid input syntax for type integer: "KXQ7"', 'invalid input syntax for type integer: …'],
  [
    `Unexpected token 'x', "[{"row":1,x"... is not valid JSON`,
    'Unexpected token … is not valid JSON',
  ],
  ['No row matches: {\n "code": "KXQ7"\n}', 'No row matches: …'],
  ['Bad layout [{"row":1,"col":2', 'Bad layout …'],
  ["It can't use u7Yt-0aQ_mZ3kLp9XwB2", "It can't use …"],
  ['Lost postgres://anne:hush@db/sea again', 'Lost … again'],
  ['\u001b[2Jgone', '\ufffd…'],
  ['no '.repeat(500), 'no '.repeat(500).slice(0, 200)],
])('shows a fault without its data: %#', (reason, shown) => {
  expect(withoutData(reason)).toBe(shown);
});

it('counts together the faults that differ in an id, and starts a new run after a quiet spell', () => {
  const [tally, error] = [new FaultTally(), new TypeError('it broke')];
  tally.add({ during: 'match aaaabbbbccccdddd', error }, 0);
  tally.add({ during: 'match 1111bbbbccccdddd', error }, 14 * MINUTE);
  expect(tally.faults).toMatchObject([{ count: 2, inARow: 2 }]);
  tally.add({ during: 'match 2222bbbbccccdddd', error }, 29 * MINUTE);
  expect(tally.faults).toEqual([
    {
      during: 'match 2222bbbbccccdddd',
      reason: 'TypeError: it broke',
      count: 3,
      inARow: 1,
      firstAt: 0,
      lastAt: 29 * MINUTE,
    },
  ]);
});

it('keeps the latest fifty kinds of fault', () => {
  const tally = new FaultTally();
  for (let kind = 1; kind <= 60; kind++) tally.add({ during: 'a '.repeat(kind), error: '' }, kind);
  expect(tally.faults.map(({ lastAt }) => lastAt)).toEqual(
    Array.from({ length: 50 }, (_, index) => 60 - index),
  );
});

it('gives the delay of the last quarter of an hour’s shots, to within 1%', () => {
  const delays = new ShotDelays();
  expect(delays.summary(0)).toBeNull();
  for (let took = 1; took <= 1000; took++) delays.add(took, (took % 10) * MINUTE);
  const { p50Ms, p99Ms, ...counts } = delays.summary(14 * MINUTE);
  expect(counts).toEqual({ count: 1000, slow: 500 });
  expect(p50Ms / 500).toBeCloseTo(1, 1.7);
  expect(p99Ms / 990).toBeCloseTo(1, 1.7);
  expect(delays.summary(23 * MINUTE).count).toBe(100);
  expect(delays.summary(24 * MINUTE)).toBeNull();
});
