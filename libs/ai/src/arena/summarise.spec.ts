import { summarise } from './summarise';

it('sums up batches as one sample', () => {
  const milliseconds = Array.from({ length: 100 }, (_, move) => 100 - move);
  const batches = [
    { shots: [100, 40], milliseconds },
    { shots: [9, 40, 11], milliseconds: [] },
  ];
  expect(summarise(batches)).toEqual({
    games: 5,
    mean: 40,
    standardError: expect.closeTo(Math.sqrt((3600 + 961 + 841) / 4 / 5), 9),
    median: 40,
    p95: 100,
    msPerMove: { p50: 50, p99: 99 },
    histogram: [
      { shots: 9, games: 1 },
      { shots: 11, games: 1 },
      { shots: 40, games: 2 },
      { shots: 100, games: 1 },
    ],
  });
});
