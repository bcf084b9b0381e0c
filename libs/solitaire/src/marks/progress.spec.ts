import { drawn } from '../../testing/drawn-marks';
import { fillLine, startingMarks, withMark, type Marks } from './marks';
import { isSolved, progressOf, type Progress } from './progress';

const SIGNS = {
  single: 'O',
  middle: '+',
  top: '^',
  bottom: 'v',
  left: '<',
  right: '>',
  unsure: '#',
};

function progressFor(drawing: string, fleet?: number[]): Progress {
  const { puzzle, marks } = drawn(drawing, fleet);
  return progressOf(puzzle, marks);
}

const shapesIn = ({ shapes }: Progress): string[] =>
  shapes.map((line) => line.map((shape) => (shape ? SIGNS[shape] : '.')).join(' '));
const foundIn = ({ fleet }: Progress): number[] =>
  fleet.filter(({ isFound }) => isFound).map(({ length }) => length);
const clashesIn = ({ clashes }: Progress): string =>
  clashes.map(({ row, col }) => `${'ABCDEF'[row]}${col + 1}`).join(' ');

describe('marking', () => {
  const { puzzle, marks } = drawn(`
    O . . . 2
    . . ~ . 0
    . # ~ . 3
    2 1 0 2`);
  const row = (of: Marks, index: number): string => of[index]!.join(' ');

  test('starts from the given squares, and never changes them', () => {
    const start = startingMarks(puzzle);
    expect(row(start, 0)).toBe('ship unknown unknown unknown');
    const fixed = [
      { row: 0, col: 0 },
      { row: 9, col: 0 },
    ];
    expect(withMark(puzzle, start, fixed, 'water')).toBe(start);
  });

  test('fills a line with ship if it needs every square, and otherwise with water', () => {
    const filled = (index: number): string =>
      row(fillLine(puzzle, marks, { axis: 'row', index }), index);
    expect(filled(0)).toBe('ship water water water');
    expect(filled(1)).toBe('water water water water');
    expect(filled(2)).toBe('ship ship water ship');
  });
});

test('a piece takes its shape, and a ship is ticked off, once water or the edge closes it', () => {
  const progress = progressFor(`
    # # ~ . # . 4
    . . . . . . 3
    # . . ~ . . 3
    # . ~ # ~ . 3
    . . . ~ . . 3
    4 3 3 3 3 3`);
  expect(shapesIn(progress)).toEqual([
    '< > . . # .',
    '. . . . . .',
    '# . . . . .',
    '# . . O . .',
    '. . . . . .',
  ]);
  expect(foundIn(progress)).toEqual([2, 1]);
  expect(progress.clashes).toEqual([]);
});

test('a met total, a given end or the greatest length closes a ship with no water marked', () => {
  const progress = progressFor(`
    . # # . . . 2
    . . . . . . 3
    . # # # . . 5
    . . . . . . 3
    . < # . . O 5
    3 4 4 3 3 3`);
  expect(shapesIn(progress)).toEqual([
    '. < > . . .',
    '. . . . . .',
    '. < + > . .',
    '. . . . . .',
    '. < # . . O',
  ]);
  expect(foundIn(progress)).toEqual([3, 2, 1]);
});

test('a line is short, met or over', () => {
  const { rows, cols } = progressFor(`
    # . # 1
    . . . 0
    ~ ~ . 2
    1 1 1`);
  expect(rows).toEqual([
    { ships: 2, total: 1, state: 'over', isStarved: false },
    { ships: 0, total: 0, state: 'met', isStarved: false },
    { ships: 0, total: 2, state: 'short', isStarved: true },
  ]);
  expect(cols.map(({ state }) => state)).toEqual(['met', 'short', 'met']);
});

test.each([
  ['ships that touch', '# . . . . 4\n. # . . . 4', 'A1 B2'],
  ['a ship that is too long', '# # # # . 5\n. . . . . 4', 'A1 A2 A3 A4'],
  ['one ship too many', '# ~ # ~ . 5\n~ ~ ~ . . 4', 'A1 A3'],
  ['a ship behind a given end', '# < . . . 5\n. . . . . 4', 'A1 A2'],
  ['a given middle with no way through', '. + ~ . . 5\n. . . . . 4', 'A2'],
  ['nothing, for a ship that is only unfinished', '# + . . . 5\n. . . . ^ 4\n. . . . . 4', ''],
])('what clashes: %s', (_, rows, clashes) => {
  expect(clashesIn(progressFor(`${rows}\n2 2 2 2 2`, [3, 1]))).toBe(clashes);
});

describe('a puzzle', () => {
  const solved = (drawing: string, fleet: number[]): boolean => {
    const { puzzle, marks } = drawn(drawing, fleet);
    return isSolved(puzzle, marks);
  };
  const SHIPS = `
    # # . . 2
    . . . # 1
    1 1 0 1`;

  test('is solved by its ships alone, which then have their shapes', () => {
    const progress = progressFor(SHIPS, [1, 2]);
    expect(progress.isSolved).toBe(true);
    expect(shapesIn(progress)).toEqual(['< > . .', '. . . O']);
    expect(foundIn(progress)).toEqual([2, 1]);
  });

  test('is not solved by meeting the totals with another fleet, touching ships or a wrong piece', () => {
    expect(solved(SHIPS, [1, 1, 1])).toBe(false);
    expect(solved('# # . 2\n. . # 1\n1 1 1', [2, 1])).toBe(false);
    expect(solved(SHIPS.replace('# #', '# +'), [2, 1])).toBe(false);
  });
});
