import { fromCode, toCode } from './link-code';
import { PIECES, type Puzzle } from './puzzle';

const PUZZLE: Puzzle = {
  rows: [2, 0, 1],
  cols: [1, 1, 1],
  fleet: [2, 1],
  hints: [
    { row: 0, col: 0, is: 'left' },
    { row: 2, col: 1, is: 'water' },
  ],
};
/** Links that people have kept hold this form. */
const CODE = '1201-111-21-005210hx';

it('writes one code, whatever the order of the fleet and the hints', () => {
  expect(toCode(PUZZLE)).toBe(CODE);
  expect(toCode({ ...PUZZLE, fleet: [1, 2], hints: PUZZLE.hints.toReversed() })).toBe(CODE);
});

it.each([CODE, `${CODE}.`, `${CODE}).`, ` ${CODE}\n`, CODE.toUpperCase()])('reads %j', (text) => {
  expect(fromCode(text)).toEqual({ ok: true, value: PUZZLE });
});

it.each<Puzzle>([
  { rows: [0], cols: [0], fleet: [], hints: [] },
  {
    rows: Array(15).fill(15),
    cols: Array(14).fill(10),
    fleet: [15, ...Array(63).fill(1)],
    hints: PIECES.map((is, index) => ({ row: 8 + index, col: 13, is })),
  },
])('carries the smallest and the largest, case %#', (puzzle) => {
  expect(toCode(puzzle)).toMatch(/^[\da-z-]+[\da-z]$/);
  expect(fromCode(toCode(puzzle))).toEqual({ ok: true, value: puzzle });
});

it('refuses a code that is cut short, or has any one character wrong', () => {
  const damaged = [...CODE].flatMap((right, at) => [
    CODE.slice(0, at),
    ...[...'0123456789az-']
      .filter((wrong) => wrong !== right)
      .map((wrong) => CODE.slice(0, at) + wrong + CODE.slice(at + 1)),
  ]);
  expect(damaged.filter((code) => fromCode(code).ok)).toEqual([]);
});

it('says that a code of another version may be from a later release', () => {
  expect(fromCode(`2${CODE.slice(1)}`)).toMatchObject({ key: 'invalid-puzzle.link-version' });
});
