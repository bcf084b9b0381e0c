import { equal } from 'node:assert/strict';
import { generate, solve, type Level, type Puzzle } from '@battleship/solitaire';
import { median, quantile, rounded } from './figures';

/** Large boards are slow, so fewer are tried, and a count is given as long as the command gives it. */
const LARGE_PUZZLES = 10;
const TIME_LIMIT_MS = 20_000;

const rows: Record<string, object> = {};

/** Times the work on each input, with no warm-up, and adds a row to the table. */
function measure<Input, Output>(
  name: string,
  inputs: readonly Input[],
  work: (input: Input) => Output,
): Output[] {
  const times: number[] = [];
  const outputs = inputs.map((input) => {
    const start = performance.now();
    const output = work(input);
    times.push(performance.now() - start);
    return output;
  });
  rows[name] = {
    puzzles: times.length,
    'median ms': rounded(median(times)),
    'p95 ms': rounded(quantile(times, 0.95)),
    'slowest ms': rounded(quantile(times, 1)),
  };
  return outputs;
}

function make(size: number, level: Level, count: number): Puzzle[] {
  const seeds = Array.from({ length: count }, (_, index) => `bench ${index}`);
  return measure(`Make ${size} x ${size}, ${level}`, seeds, (seed) =>
    generate({ size, level, seed }),
  );
}

function proveUnique(name: string, puzzles: readonly Puzzle[]): void {
  measure(`Prove ${name} unique`, puzzles, (puzzle) => equal(solve(puzzle).solutions, 1));
}

function countWithoutHints(name: string, puzzles: readonly Puzzle[]): void {
  const results = measure(`Count ${name} without hints`, puzzles, (puzzle) => {
    const deadline = performance.now() + TIME_LIMIT_MS;
    return solve({ ...puzzle, hints: [] }, { shouldStop: () => performance.now() > deadline });
  });
  const ended = (how: string): number => results.filter(({ end }) => end === how).length;
  const usual = median(results.map(({ solutions }) => solutions));
  console.log(
    `${name} without hints: a median of ${usual} solutions; ${ended('limit')} reached 100,000, and ${ended('stopped')} ran out of time.`,
  );
}

export function benchSolitaire({ puzzles: count }: { puzzles: number }): void {
  for (const [size, puzzles] of [
    [10, count],
    [12, LARGE_PUZZLES],
    [15, LARGE_PUZZLES],
  ] as const) {
    const hard = make(size, 'hard', puzzles);
    proveUnique(`${size} x ${size}`, hard);
    countWithoutHints(`${size} x ${size}`, hard);
  }
  console.table(rows);
}
