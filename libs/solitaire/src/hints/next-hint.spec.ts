import { pick, seededRandom } from '@battleship/engine';
import { drawn } from '../../testing/drawn-marks';
import { anyPuzzle, canBeSolved, someRightMarks } from '../../testing/playing';
import { LEVELS } from '../deduce/level';
import { generate } from '../generate/generate';
import { ENDLESS_SIZES } from '../generate/recipe';
import { squaresIn, totalOf } from '../marks/line';
import { markAt, opposite, startingMarks, withMark, type Mark, type Marks } from '../marks/marks';
import type { Puzzle } from '../puzzle/puzzle';
import { solve } from '../solve/solve';
import { hintInWords } from '../voice/hint-voice';
import type { Advice, Deduction } from './advice';
import { nextHint } from './next-hint';

/** Does as each hint says, until the puzzle is solved. */
function follow(puzzle: Puzzle, start: Marks): { hint: Advice; marks: Marks }[] {
  const given = [];
  for (let marks = start; ;) {
    const hint = nextHint(puzzle, marks);
    if (hint.kind === 'solved') return given;
    if (hint.kind === 'impossible' || hint.kind === 'stopped') throw new Error(hint.kind);
    expect(hintInWords(hint)).not.toMatch(/[{}?]|undefined|NaN|object| {2}/);
    given.push({ hint, marks });
    const squares = hint.kind === 'deduction' ? hint.squares : [hint.square];
    const next = withMark(puzzle, marks, squares, hint.kind === 'mistake' ? 'unknown' : hint.mark);
    expect(next).not.toBe(marks);
    marks = next;
  }
}

/** Reads a chain as a player would, with only the squares that it names, and checks its counting. */
function expectToHold(puzzle: Puzzle, start: Marks, { reason, squares }: Deduction): void {
  if (reason.code !== 'supposition') return;
  let marks = withMark(puzzle, start, squares, reason.supposed);
  const count = (line: Parameters<typeof totalOf>[1], ...kinds: Mark[]): number =>
    squaresIn(puzzle, line).filter((square) => kinds.includes(markAt(marks, square))).length;
  for (const link of reason.chain) {
    const why = link.reason;
    if (why.code === 'line-met') expect(count(why.line, 'ship')).toBe(totalOf(puzzle, why.line));
    if (why.code === 'line-needs-all')
      expect(count(why.line, 'ship', 'unknown')).toBe(totalOf(puzzle, why.line));
    if (why.code === 'corners') {
      const ships = why.ships.filter((ship) => markAt(marks, ship) === 'ship');
      for (const { row, col } of link.squares)
        expect(ships.some((at) => Math.abs((at.row - row) * (at.col - col)) === 1)).toBe(true);
    }
    marks = withMark(puzzle, marks, link.squares, link.mark);
  }
  const end = reason.contradiction;
  if (end.code === 'line-over') expect(count(end.line, 'ship')).toBeGreaterThan(end.total);
  if (end.code === 'line-short') expect(count(end.line, 'ship', 'unknown')).toBeLessThan(end.total);
  expect(reason.chain.filter((link) => link.reason.code !== 'corners').length).toBeLessThanOrEqual(
    2,
  );
}

function wordsFor(drawing: string, fleet?: number[]): string {
  const { puzzle, marks } = drawn(drawing, fleet);
  return hintInWords(nextHint(puzzle, marks));
}

describe.each(LEVELS)('hints for %s puzzles', (level) => {
  test.each(ENDLESS_SIZES)('solve size %i from any right marks, and are never harder', (size) => {
    const puzzle = generate({ size, level, seed: 'hints' });
    const solution = solve(puzzle).solution!;
    const [fromStart, ...fromLater] = [0, 0.1, 0.4].map((share) => {
      const start = someRightMarks(seededRandom(size), puzzle, solution, share);
      const levels = follow(puzzle, start).map(({ hint, marks }) => {
        if (hint.kind !== 'deduction') throw new Error(`A hint was a ${hint.kind}.`);
        expectToHold(puzzle, marks, hint);
        return LEVELS.indexOf(hint.level);
      });
      return Math.max(...levels);
    });
    expect(fromStart).toBe(LEVELS.indexOf(level));
    expect(Math.max(...fromLater)).toBeLessThanOrEqual(LEVELS.indexOf(level));
  });
});

test('hints lead any puzzle from any marks to a solution, and blame only marks that fit none', () => {
  for (let seed = 0; seed < 12; seed++) {
    const random = seededRandom(seed);
    const { puzzle, solution } = anyPuzzle(random);
    let start = someRightMarks(random, puzzle, solution, 0.1);
    for (const mark of ['ship', 'water', 'ship'] as const) {
      const square = pick(random, squaresIn(puzzle, { axis: 'row', index: seed % 6 }));
      start = withMark(puzzle, start, [square], mark);
    }
    for (const { hint, marks } of follow(puzzle, start)) {
      expect(hint.kind === 'mistake').toBe(!canBeSolved(puzzle, marks));
      if (hint.kind === 'mistake' && hint.isCertain)
        expect(canBeSolved(puzzle, startingMarks(puzzle), [hint.square, hint.mark])).toBe(false);
      if (hint.kind === 'deduction')
        expect(canBeSolved(puzzle, marks, [hint.squares[0]!, opposite(hint.mark)])).toBe(false);
    }
  }
});

test('a hint gives the squares and lines that it rests on', () => {
  const { puzzle, marks } = drawn(`
    . ~ . ~ ~ ~ 1
    . ~ . . # > 4
    ~ ~ ~ ~ ~ ~ 0
    . ~ . . . ~ 1
    . ~ . . . ~ 3
    . ~ . . . ~ 1
    4 0 2 1 2 1`);
  expect(nextHint(puzzle, marks)).toMatchObject({
    mark: 'water',
    squares: [{ row: 3, col: 3 }],
    restsOn: [
      { row: 4, col: 2 },
      { row: 4, col: 4 },
    ],
    lines: [{ axis: 'row', index: 4 }],
  });
});

describe('a mistake', () => {
  test('comes before any deduction, with why it is one and how many more there are', () => {
    const words = wordsFor(`
      . ~ . . . O 3
      . . . . # . 1
      . . . . . . 1
      . ^ . . . O 2
      . . . . . . 1
      . . . . . . 2
      0 3 0 3 1 3`);
    expect(words).toBe(
      'You marked B5 as ship, but it is water. A6 is a whole ship, and ships never touch, so B5 must be water. One other mark is wrong too.',
    );
  });

  test('is only pointed at if no easy step shows it', () => {
    const words = wordsFor(`
      . ~ . . . O 3
      . . . . . . 1
      . . . . . . 1
      . ^ . . . O 2
      . . . . . . 1
      . . . . . . 2
      0 3 0 3 1 3`);
    expect(words).toBe('You marked A2 as water, but a ship lies there.');
  });
});

describe('a puzzle with two solutions', () => {
  const withCorners = (top: string, bottom: string): string =>
    wordsFor(`${top} 1\n~ ~ ~ 0\n${bottom} 1\n1 0 1`, [1, 1]);

  test('is offered one of them', () => {
    expect(withCorners('. ~ .', '. ~ .')).toMatch(
      /more than one solution. One of them has a ship at A[13]\.$/,
    );
  });

  test('may be solved either way', () => {
    expect(withCorners('# ~ .', '. ~ .')).toMatch(/must be water/);
    expect(withCorners('. ~ #', '. ~ .')).toMatch(/must be water/);
    expect(withCorners('# ~ .', '. ~ #')).toBe('Every ship is found: the puzzle is solved.');
    expect(withCorners('. ~ #', '# ~ .')).toBe('Every ship is found: the puzzle is solved.');
  });

  test('but not both ways at once', () => {
    expect(withCorners('# ~ .', '# ~ .')).toBe(
      'This puzzle has several solutions, but none has all your marks. Take back C1, and the rest will fit one.',
    );
    expect(withCorners('# ~ .', '. # .')).toMatch(/^You marked C2 as ship, but it is water\./);
  });
});

test('a puzzle that needs a search is given a square', () => {
  const puzzle: Puzzle = {
    rows: [2, 3, 0, 4, 1, 2, 1, 5, 0],
    cols: [4, 2, 3, 2, 4, 2, 1, 0],
    fleet: [4, 3, 2, 2, 2, 3, 1, 1],
    hints: [{ row: 3, col: 3, is: 'middle' }],
  };
  expect(solve(puzzle).solutions).toBe(1);
  const reveal = follow(puzzle, startingMarks(puzzle)).find(({ hint }) => hint.kind === 'reveal');
  expect(hintInWords(reveal!.hint)).toMatch(/^No short deduction leads on from here, but trying/);
});

test('an impossible puzzle gets no hint', () => {
  expect(wordsFor('. . 1\n. . 1\n1 1', [1, 1])).toBe(
    'This puzzle has no solution, so no hint can help.',
  );
});

test('a search that is stopped blames no mark', () => {
  const puzzle: Puzzle = {
    rows: [1, 1, 7, 2, 7, 3, 2, 1, 0, 5, 2, 2, 5, 2, 1],
    cols: [5, 0, 3, 1, 1, 6, 3, 3, 4, 2, 3, 3, 2, 3, 2],
    fleet: [6, 5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1],
    hints: [],
  };
  expect(nextHint(puzzle, startingMarks(puzzle), { shouldStop: () => true })).toEqual({
    kind: 'stopped',
  });
});
