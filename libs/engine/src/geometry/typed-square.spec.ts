import { inWords, messageOf } from '@battleship/words';
import fc from 'fast-check';
import { oddText } from '../../testing/odd-values';
import { Chart } from './chart';
import { Ocean } from './ocean';
import { allSquares } from './square';
import { standInsFor } from './stand-ins';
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
    expect(['Q', ' q', 'й', 'Q12', ''].map(meansQuit)).toEqual([true, true, true, false, false]);
  });
});

describe('a square typed in another alphabet', () => {
  const cyrillic = new Chart(15, 'rows', undefined, 'cyrillic');
  const read = (entries, on) =>
    entries.split(' ').map((typed) => {
      const square = parseSquare(typed, on);
      return square.ok ? on.label(square.value) : square.code;
    });

  it('is on a Latin chart the letter that looks the same, or else sounds the same', () => {
    expect(read('А1 в2 с3 д4 Е5 эф6 г7 Н8 ай9 10ж', chart).join(' ')).toBe(
      'A1 B2 C3 D4 E5 F6 G7 H8 I9 J10',
    );
    expect(read('α1 Β2 δ3', chart)).toEqual(['A1', 'B2', 'D3']);
  });

  it('is on a Cyrillic chart its own letter, or a Latin one for it', () => {
    const labels = 'А1 Б2 В3 Г4 Д5 Е6 Ж7 З8 И9 К10 Н11'.split(' ');
    expect(read('а1 б2 в3 г4 д5 е6 ж7 з8 и9 к10 н11', cyrillic)).toEqual(labels);
    expect(read('a1 be2 v3 g4 d5 e6 zh7 z8 i9 Ｋ１０ h11', cyrillic)).toEqual(labels);
  });

  it('is refused where it could be either of two, with what to type instead', () => {
    expect(messageOf(parseSquare('b7', cyrillic))).toBe(
      'B could be Б or В. Type BE for Б, or V for В.',
    );
    expect(read('p1', cyrillic)).toEqual(['letter-ambiguous']);
    expect(read('ф1 и1', chart)).toEqual(['letter-ambiguous', 'letter-ambiguous']);
  });

  it('is never taken for the letter in the same place of the other alphabet', () => {
    expect(read('C1 F1 J1 Й1 Ё1', cyrillic)).toEqual(Array(5).fill('letter-out-of-range'));
    expect(read('Б1 З1 К1', chart)).toEqual(Array(3).fill('letter-out-of-range'));
  });

  it.each(['latin', 'cyrillic'])('reaches every letter of the widest %s ocean', (lettering) => {
    for (const position of [0, 1, 2]) {
      const sector = new Ocean(3, 15, 'columns', lettering).chart(position);
      for (const [col, letter] of sector.letters.entries())
        for (const typed of [letter, standInsFor(letter, lettering)[0]])
          expect(parseSquare(`${typed}1`, sector).value).toEqual({ row: 0, col });
    }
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
