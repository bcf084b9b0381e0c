import { inWords, messageOf } from '@battleship/words';
import fc from 'fast-check';
import { oddText } from '../../testing/odd-values';
import { Chart } from './chart';
import { Ocean } from './ocean';
import { allSquares } from './square';
import { meansQuit, parseSquare } from './typed-square';

const chart = new Chart(10, 'rows');

describe('typed squares', () => {
  it.each(['B7', 'b7', ' b7 ', 'B 7', 'b-7', 'b–7', 'B,7', 'B, 7', 'B07', '7B', '7 b', 'Ｂ７'])(
    'reads %j as row 1, column 6',
    (typed) => expect(parseSquare(typed, chart)).toEqual({ ok: true, value: { row: 1, col: 6 } }),
  );

  it.each(['J10', 'j10'])('reads %j as the last square', (typed) => {
    expect(parseSquare(typed, chart).value).toEqual({ row: 9, col: 9 });
  });

  it.each([
    [['', '  '], 'Type a square, such as B7.'],
    [['A'], 'The number is missing. Type both, such as B7.'],
    [['7'], 'The letter is missing. Type both, such as B7.'],
    [['AB', 'A1B', 'A1.5', '-', 'B7 B8'], 'A square is one letter and one number, such as B7.'],
    [['Z9', 'K1', 'Б7'], 'Rows run from A to J.'],
    [['A0', 'A11', 'A99'], 'Columns run from 1 to 10.'],
  ])('refuses %j: %s', (entries, message) => {
    for (const typed of entries)
      expect(inWords(parseSquare(typed, chart))).toMatchObject({ ok: false, message });
  });

  it('names the axes the other way round when columns are lettered', () => {
    const russian = new Chart(10, 'columns');
    expect(parseSquare('B7', russian).value).toEqual({ row: 6, col: 1 });
    expect(messageOf(parseSquare('K1', russian))).toBe('Columns run from A to J.');
    expect(messageOf(parseSquare('A11', russian))).toBe('Rows run from 1 to 10.');
  });

  it('quits on Q alone', () => {
    expect(['Q', ' q', 'Q12', ''].map(meansQuit)).toEqual([true, true, false, false]);
  });
});

describe('the ocean', () => {
  it.each([
    [2, 2, 1],
    [3, 3, 1],
    [4, 2, 2],
    [5, 3, 2],
    [6, 3, 2],
  ])('lays %i sectors out %i x %i', (captains, across, down) => {
    expect(new Ocean(captains, 8, 'columns')).toMatchObject({ across, down });
  });

  it('spans A1 to X16 with six captains', () => {
    const ocean = new Ocean(6, 8, 'columns');
    expect(ocean.chart(0).label({ row: 0, col: 0 })).toBe('A1');
    expect(ocean.chart(5).label({ row: 7, col: 7 })).toBe('X16');
    expect(parseSquare('Q12', ocean.chart(5)).value).toEqual({ row: 3, col: 0 });
  });

  it('reads back every label, even past Z', () => {
    const far = new Ocean(6, 15, 'columns').chart(4);
    for (const square of allSquares(15))
      expect(parseSquare(far.label(square), far).value).toEqual(square);
  });
});

it('reads any text as a square of the sector, or says in plain text why not', () => {
  const nearly = fc.string({ unit: fc.constantFrom(...'AbJKzＢ0179１٣ -,.\t\0'), maxLength: 5 });
  fc.assert(
    fc.property(fc.oneof(oddText, nearly), (typed) => {
      const square = parseSquare(typed, chart);
      if (square.ok) expect(allSquares(10)).toContainEqual(square.value);
      else expect(messageOf(square)).toMatch(/^[^\p{Cc}]{10,200}$/u);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
