import { pick, seededRandom } from '@battleship/engine';
import { anyPuzzle, canBeSolved, someRightMarks } from '../../testing/playing';
import { Grid } from '../marks/grid';
import { opposite } from '../marks/marks';
import type { Piece, Puzzle } from '../puzzle/puzzle';
import { solve } from '../solve/solve';
import { deduce, easiestSteps, levelOf } from './deduce';
import { LEVELS } from './level';
import { RULES } from './rules';

const CASES = Array.from({ length: 40 }, (_, seed) => ({ seed, ...anyPuzzle(seededRandom(seed)) }));

test('what any rule settles holds in every solution that fits the marks', () => {
  const used = new Set<string>();
  const unsound = CASES.flatMap(({ seed, puzzle, solution }) =>
    [0, 0.2, 0.5].flatMap((share) => {
      const some = someRightMarks(seededRandom(seed), puzzle, solution, share);
      // The harder rules get their turn only once the easy ones are done, so both states are tried.
      const grid = deduce(Grid.of(puzzle, some), 'easy').grid;
      const steps = [
        ...[...RULES.easy, ...RULES.medium].flatMap((rule) => rule(Grid.of(puzzle, some))),
        ...[...RULES.medium, ...RULES.hard].flatMap((rule) => rule(grid)),
      ];
      for (const { reason } of steps) used.add(reason.code);
      const claims = (mark: 'ship' | 'water') => [
        ...grid.squares(mark),
        ...steps.filter((step) => step.mark === mark).flatMap(({ squares }) => squares),
      ];
      return (['ship', 'water'] as const).flatMap((mark) =>
        Grid.of({ ...puzzle, hints: [] })
          .with([{ mark, squares: claims(mark) }])
          .squares(mark)
          .filter((square) => canBeSolved(puzzle, some, [square, opposite(mark)]))
          .map((square) => ({ seed, share, square, mark })),
      );
    }),
  );
  expect(unsound).toEqual([]);
  expect(used.size).toBe(Object.values(RULES).flat().length);
  const ambiguous = CASES.filter(({ puzzle }) => solve(puzzle, { limit: 2 }).solutions > 1);
  expect(ambiguous.length).toBeGreaterThan(10);
});

describe.each(LEVELS)('the rules up to %s', (level) => {
  const cases = level === 'hard' ? CASES.slice(0, 15) : CASES;

  test('end at the same marks, whichever square is settled first', () => {
    for (const { seed, puzzle } of cases) {
      const random = seededRandom(seed);
      let grid = Grid.of(puzzle);
      for (let next; (next = easiestSteps(grid, level));) {
        const choices =
          next.level === 'hard' ? next.steps : RULES[next.level].flatMap((rule) => rule(grid));
        const { mark, squares } = pick(random, choices);
        grid = grid.with([{ mark, squares: [pick(random, squares)] }]);
      }
      expect(grid.squares('unknown')).toEqual(
        deduce(Grid.of(puzzle), level).grid.squares('unknown'),
      );
    }
  });

  test('settle no less after more right marks', () => {
    for (const { seed, puzzle, solution } of cases) {
      const marks = someRightMarks(seededRandom(seed), puzzle, solution, 0.08);
      const fromStart = deduce(Grid.of(puzzle), level).grid;
      const left = deduce(Grid.of(puzzle, marks), level).grid.squares('unknown');
      expect(fromStart.unknownAmong(left)).toEqual(left);
    }
  });
});

describe('levelOf', () => {
  const TURNED: Partial<Record<Piece, Piece>> = {
    top: 'left',
    left: 'top',
    bottom: 'right',
    right: 'bottom',
  };
  const transposed = ({ rows, cols, fleet, hints }: Puzzle): Puzzle => ({
    rows: cols,
    cols: rows,
    fleet: fleet.toReversed(),
    hints: hints
      .toReversed()
      .map(({ row, col, is }) => ({ row: col, col: row, is: TURNED[is] ?? is })),
  });

  test('is the same with rows and columns swapped, and only for a puzzle with one solution', () => {
    for (const { puzzle } of CASES.slice(0, 20)) {
      const level = levelOf(puzzle);
      expect(levelOf(transposed(puzzle))).toBe(level);
      if (solve(puzzle, { limit: 2 }).solutions > 1) expect(level).toBeNull();
    }
  });

  test.each<[string, Partial<Puzzle>]>([
    ['totals that do not add up', { rows: [2, 0, 0] }],
    ['a ship that is too long', { fleet: [40] }],
    ['a given that is the wrong piece', { hints: [{ row: 0, col: 0, is: 'top' }] }],
    [
      'givens that clash',
      {
        hints: [
          { row: 0, col: 0, is: 'single' },
          { row: 0, col: 0, is: 'water' },
        ],
      },
    ],
  ])('is null for %s', (_, fault) => {
    const puzzle = { rows: [1, 0, 0], cols: [1, 0], fleet: [1], hints: [] };
    expect(levelOf(puzzle)).toBe('easy');
    expect(levelOf({ ...puzzle, ...fault })).toBeNull();
  });
});
