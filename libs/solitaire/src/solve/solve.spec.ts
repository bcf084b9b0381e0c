import fc from 'fast-check';
import { bruteForce } from '../../testing/brute-force';
import { puzzleOf } from '../../testing/random-puzzles';
import { PIECES, type Puzzle } from '../puzzle/puzzle';
import { piecesOfSolution } from '../puzzle/solution';
import { solve } from './solve';

const many = (count: number, value: number): number[] => Array(count).fill(value);
const bare = (rows, cols, fleet): Puzzle => ({ rows, cols, fleet, hints: [] });
const between = (min: number, max: number) => fc.integer({ min, max });
const mostly0 = fc.constantFrom(0, 0, 0, 1, 2);

function puzzles(sides, lengths, fewestShips: number) {
  return fc
    .record({
      seed: fc.nat(),
      height: sides,
      width: sides,
      lengths: fc.array(lengths, { minLength: fewestShips, maxLength: 12, size: 'max' }),
      trueHints: fc.constantFrom(0, 0, 1, 3, 8),
      wildHints: mostly0,
      slips: mostly0,
    })
    .map(puzzleOf);
}

function expectToAgree(puzzle: Puzzle): void {
  const all = bruteForce(puzzle);
  const { solutions, solution, end } = solve(puzzle);
  expect([solutions, end]).toEqual([all.length, 'complete']);
  if (all.length === 0) expect(solution).toBeNull();
  else expect(all).toContainEqual(piecesOfSolution(puzzle, solution));
}

describe('it agrees with brute force', () => {
  it.each([
    ['small grids of any shape', puzzles(between(1, 6), between(1, 6), 0), 400],
    ['grids too large to be swept at once', puzzles(fc.constant(7), between(1, 4), 8), 60],
    ['fleets with no single squares', puzzles(fc.constant(7), between(2, 3), 8), 40],
  ])('on %s', (_, arbitrary, numRuns) =>
    fc.assert(fc.property(arbitrary, expectToAgree), { seed: 1, numRuns }),
  );

  it('on every piece in every square, edges included', () => {
    const puzzle = bare([3, 1, 1, 1, 1], [3, 1, 1, 1, 1], [3, 2, 1, 1]);
    const possible = new Set();
    for (let square = 0; square < 25; square++) {
      for (const is of PIECES) {
        const hinted = { ...puzzle, hints: [{ row: square % 5, col: Math.floor(square / 5), is }] };
        expectToAgree(hinted);
        if (solve(hinted).solutions > 0) possible.add(is);
      }
    }
    expect(possible).toEqual(new Set(PIECES));
  });

  it('when some squares have to be ship', () =>
    fc.assert(
      fc.property(puzzles(between(5, 6), between(1, 3), 5), between(0, 4), (puzzle, row) => {
        const fitting = bruteForce(puzzle).filter((pieces) => pieces[row][2] !== 'water');
        expect(solve(puzzle, { ships: [{ row, col: 2 }] }).solutions).toBe(fitting.length);
      }),
      { seed: 1, numRuns: 100 },
    ));
});

it('counts the same on a large grid whichever way it is turned', () => {
  const lengths = [5, 4, 3, 3, 2, 2, 2, 1, 1, 1];
  for (let seed = 0; seed < 3; seed++) {
    const plan = { seed, height: 9, width: 15, lengths, trueHints: 0, wildHints: 0, slips: 0 };
    const { rows, cols, fleet } = puzzleOf(plan);
    const { solutions, end } = solve(bare(rows, cols, fleet));
    expect([end, solutions > 0]).toEqual(['complete', true]);
    expect(solve(bare(cols.toReversed(), rows, fleet)).solutions).toBe(solutions);
  }
});

// Hertzsprung's problem: n kings, one in each row and column, of which none attacks another.
it.each([
  [4, 2],
  [7, 646],
  [9, 47_622],
])('places %i single squares, one to a line, in %i ways', (size, ways) => {
  expect(solve(bare(many(size, 1), many(size, 1), many(size, 1))).solutions).toBe(ways);
});

it('has one solution, with no ships, for an empty fleet', () => {
  expect(solve(bare([0], [0, 0], []))).toEqual({ solutions: 1, solution: [], end: 'complete' });
});

describe('0 solutions', () => {
  const single = { row: 0, col: 0, is: 'single' } as const;

  it.each([
    ['totals that differ from the fleet', bare([1, 0], [1, 0], [1, 1])],
    ['a total longer than its line', bare([3, 0], [2, 1], [2, 1])],
    ['a ship longer than the grid', bare([2, 2], [2, 2], [4])],
    ['huge numbers', bare([2 ** 32 + 1], [2 ** 32 + 1], [2 ** 32 + 1])],
    ['hints that clash', { ...bare([1], [1], [1]), hints: [single, { ...single, is: 'water' }] }],
    ['more ships than can be packed', bare(many(14, 4), many(14, 4), many(56, 1))],
    [
      'an odd sum from ships of 2',
      bare([3, ...many(5, 2), 0, 3, ...many(7, 2)], many(15, 2), many(15, 2)),
    ],
  ])('is the answer, within a few steps, to %s', (_, puzzle: Puzzle) => {
    let steps = 0;
    const solved = solve(puzzle, { shouldStop: () => ++steps > 10 });
    expect(solved).toEqual({ solutions: 0, solution: null, end: 'complete' });
  });
});

describe('a search that is cut short', () => {
  const kings = bare(many(15, 1), many(15, 1), many(15, 1));

  it('counts to 100,000, or to the limit that it is given', () => {
    expect(solve(kings)).toMatchObject({ solutions: 100_000, end: 'limit' });
    expect(solve(kings, { limit: 2 })).toMatchObject({ solutions: 2, end: 'limit' });
    expect(solve(kings, { limit: 1 }).solution).toHaveLength(15);
  });

  it('stops as soon as it is told to', () => {
    let asked = 0;
    expect(solve(kings, { shouldStop: () => ++asked === 5 }).end).toBe('stopped');
    expect(asked).toBe(5);
  });
});
