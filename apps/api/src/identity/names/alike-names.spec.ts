import { areNamesAlike } from './alike-names';

it.each([
  ['Nelson', 'NELSON'],
  ['Nelson', 'NeIson'],
  ['Nelson', 'neIson'],
  ['Nelson', 'Ne1son'],
  ['Nelson', 'Nels0n'],
  ['Nelson', 'N\u0435lson'],
  ['Nelson', '\u039delson'],
  ['Nelson', 'Nel\u200bson'],
  ['Nelson', 'Ｎｅｌｓｏｎ'],
  ['Ian', 'i\u0430n'],
  ['Mary', 'rnary'],
  ['Zoë', 'Zo\u0451'],
  ["O'Brien", 'O’Brien'],
  ['Вера', 'Bepa'],
])('takes %s and %s for alike', (one, other) => {
  expect([areNamesAlike(one, other), areNamesAlike(other, one)]).toEqual([true, true]);
});

it.each([
  ['Nelson', 'Neilson'],
  ['Nelson', 'Neison'],
  ['Ilya', 'Liya'],
  ['Zoe', 'Zoë'],
  ['Pupil 10', 'Pupil 11'],
  ['李雷', '李磊'],
])('tells %s from %s', (one, other) => expect(areNamesAlike(one, other)).toBe(false));
