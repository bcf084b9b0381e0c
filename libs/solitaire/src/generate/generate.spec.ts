import { addDays } from '@battleship/engine';
import { deduce, levelOf } from '../deduce/deduce';
import { LEVELS } from '../deduce/level';
import { Grid } from '../marks/grid';
import { toCode } from '../puzzle/link-code';
import { solve } from '../solve/solve';
import { dailyPuzzle } from './daily';
import { generate, SPARE_SEED } from './generate';
import { ENDLESS_SIZES } from './recipe';

describe.each(LEVELS)('%s puzzles', (level) => {
  // The spare seed is what any other falls back on, so this also shows that generating always ends.
  test.each([6, 7, 8, 9, 10, 11, 12, 13, 14, 15])(
    'of size %i have one solution and that level',
    (size) => {
      const puzzle = generate({ size, level, seed: SPARE_SEED });
      expect([puzzle.rows.length, puzzle.cols.length]).toEqual([size, size]);
      expect(solve(puzzle)).toMatchObject({ solutions: 1, end: 'complete' });
      expect(levelOf(puzzle)).toBe(level);
    },
  );

  test.each(ENDLESS_SIZES)(
    'of size %i differ by seed, with few givens and few empty lines',
    (size) => {
      const puzzles = ['', '1', '2', 'Über 🚢'].map((seed) => generate({ size, level, seed }));
      expect(new Set(puzzles.map(toCode)).size).toBe(puzzles.length);
      for (const puzzle of puzzles) {
        expect(solve(puzzle).solutions).toBe(1);
        expect(levelOf(puzzle)).toBe(level);
        expect(puzzle.hints.length).toBeLessThanOrEqual(size / 2 + 1);
        expect([...puzzle.rows, ...puzzle.cols].filter((n) => n === 0).length).toBeLessThan(
          size / 2,
        );
      }
    },
  );
});

test('the level below leaves much of a puzzle open', () => {
  const open = (level: 'medium' | 'hard', below: 'easy' | 'medium'): number =>
    deduce(Grid.of(generate({ size: 6, level, seed: 'a' })), below).grid.squares('unknown').length;
  expect(Math.min(open('medium', 'easy'), open('hard', 'medium'))).toBeGreaterThanOrEqual(12);
});

test('the fleets are the newspaper’s', () => {
  const fleets = ENDLESS_SIZES.map((size) => generate({ size, level: 'easy', seed: 'a' }).fleet);
  expect(fleets.map((fleet) => fleet.join(''))).toEqual(['322111', '433222111', '4332221111']);
});

test.each([5, 16, 8.5])('there is no puzzle of size %d', (size) => {
  expect(() => generate({ size, level: 'easy', seed: 'a' })).toThrow(RangeError);
});

describe('the daily puzzle', () => {
  const MONDAY = '2027-01-04';
  const week = [0, 1, 2, 3, 4, 5, 6].map((days) => dailyPuzzle(addDays(MONDAY, days)));

  test('grows harder from Monday to Sunday', () => {
    expect(week.map(({ size, level }) => `${level} ${size}`)).toEqual([
      'easy 6',
      'easy 8',
      'medium 6',
      'medium 8',
      'medium 10',
      'hard 8',
      'hard 10',
    ]);
  });

  test('is another one the next week', () => {
    expect(generate(dailyPuzzle('2027-01-11'))).not.toEqual(generate(dailyPuzzle(MONDAY)));
  });

  // Players with different releases share a day's puzzle only while these stay as they are.
  test('stays the same from release to release', () => {
    expect(week.map((recipe) => toCode(generate(recipe)))).toEqual([
      '1121213-303022-322111-043422k7',
      '161231321-31504033-433222111-26330132370181',
      '1032104-222112-322111-525ao',
      '134202314-50315122-433222111-274461735iy',
      '11112431241-2021602142-4332221111-291423461901ai',
      '122342123-33115123-433222111-0134712t',
      '12411151005-1142032223-4332221111-221565592s7',
    ]);
  });
});
