import { inWords } from '@battleship/words';
import { checkPuzzle } from './check-puzzle';

const BARE = { rows: [2, 0, 1], cols: [1, 1, 1, 0], fleet: [2, 1] };
const HINT = { row: 2, col: 3, is: 'water' };
const hinted = (change: object) => ({ ...BARE, hints: [HINT, { ...HINT, ...change }] });

it('drops keys that it does not know, and needs no hints', () => {
  expect(checkPuzzle({ ...BARE, title: 'Monday' })).toEqual({
    ok: true,
    value: { ...BARE, hints: [] },
  });
  expect(checkPuzzle(hinted({ note: 1 }))).toEqual({ ok: true, value: hinted({}) });
});

it('accepts a puzzle that is only impossible', () => {
  expect(checkPuzzle({ rows: [99], cols: [0], fleet: [40] }).ok).toBe(true);
});

it.each([
  [[BARE], /^A puzzle is one object/],
  [null, /^A puzzle is one object/],
  [{ ...BARE, cols: undefined }, /needs cols: a list/],
  [{ ...BARE, rows: [] }, /^rows has 0 totals/],
  [{ ...BARE, cols: Array(16).fill(0) }, /^cols has 16 totals, but a grid has 1 to 15/],
  [{ ...BARE, rows: [2, -1] }, /^rows\[1\] is -1, but a total/],
  [{ ...BARE, rows: [1.5] }, /^rows\[0\] is 1.5,/],
  [{ ...BARE, rows: ['2'] }, /^rows\[0\] is "2",/],
  [{ ...BARE, rows: ['x'.repeat(999)] }, /^rows\[0\] is "x{30}…",/],
  [{ ...BARE, fleet: { 2: 1 } }, /needs fleet: a list/],
  [{ ...BARE, fleet: [2, 0] }, /^fleet\[1\] is 0, but a ship’s length/],
  [{ ...BARE, hints: HINT }, /^hints must be a list/],
  [{ ...BARE, hints: [[0, 0, 'top']] }, /^hints\[0\] must be an object/],
  [hinted({ is: undefined }), /^hints\[1\].is is missing/],
  [hinted({ row: 3 }), /^hints\[1\].row is 3, .* from 0 to 2\./],
  [hinted({ col: 4 }), /^hints\[1\].col is 4, .* from 0 to 3\./],
  [hinted({ is: 'ship' }), /^hints\[1\].is is "ship", but must be one of water, single/],
])('names the place that is wrong, case %#', (value, message) => {
  expect(inWords(checkPuzzle(value))).toEqual({
    ok: false,
    code: 'invalid-puzzle',
    message: expect.stringMatching(message),
  });
});
