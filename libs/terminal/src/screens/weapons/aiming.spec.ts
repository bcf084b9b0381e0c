import { WEAPONS } from '@battleship/engine';
import { armedBattle, battle, strike } from '@battleship/engine/testing';
import { previewOf, useIn } from './aiming';

const table = () => armedBattle('A.B.C.D. ........ E', WEAPONS);
const { match } = table();
const label = (square) => match.chartOf(1).label(square);

function read(typed) {
  const use = useIn(typed, match, 0, 1);
  if (!use.ok) return use.message;
  const { weapon, square, direction = '' } = use.value;
  return `${weapon} ${label(square)} ${direction}`.trim();
}

it.each([
  ['airstrike C4', 'airstrike C4'],
  ['  Air Strike at c-4! ', 'airstrike C4'],
  ['ＳＯＮＡＲ　Ｃ４', 'sonar C4'],
  ['so 4 d', 'sonar D4'],
  ['a 4, barrage', 'barrage A4'],
  ['strafe down d4', 'strafe D4 down'],
  ['st d4 a', 'strafe D4 across'],
  ['st 4a d', 'strafe A4 down'],
  ['strafe: c4, across', 'strafe C4 across'],
  ['torpedo from C8', 'torpedo C8 across'],
  ['to h3', 'torpedo H3 down'],
  ['torp a1 do', 'torpedo A1 down'],
  ['torpedo a1', 'Say which way the torpedo runs: across or down.'],
  ['torpedo c3', 'A torpedo runs in from an edge. Aim at one, such as C1 or A3.'],
  ['torpedo c1 down', 'A torpedo runs in from an end of its column. Aim at A1 or H1.'],
  ['strafe c3', 'Say which way the strafe runs: across or down.'],
  ['sonar', 'Add a square to aim at, as in: sonar B7'],
  ['sonar k4', 'Rows run from A to H.'],
  ['sonar barrage c4', 'Name one weapon and at most one direction, as in: sonar B7'],
  ['strafe c4 down across', 'Name one weapon and at most one direction, as in: strafe B7 down'],
  ['bomb c4', 'Type a square, such as B7, or a weapon and a square: sonar B7'],
])('reads %j', (typed, meant) => expect(read(typed)).toBe(meant));

it('leaves a plain square alone, and every entry where there are no weapons', () => {
  expect(useIn('a 4', match, 0, 1)).toBeNull();
  expect(useIn('sonar c4', battle('DD').match, 0, 1)).toBeNull();
});

it('previews the open squares in reach, or says that the weapon is gone', () => {
  const played = table();
  strike(played, 'barrage G2');
  played.fire('H8');
  const preview = (typed) => previewOf(typed, played.match, 0, 1);
  expect(preview('air f3').squares.map(label)).toEqual(['E2', 'E4', 'G4']);
  expect(preview('strafe c3').squares.map(label)).toEqual(['C3']);
  expect(preview('ba c3')).toMatchObject({
    squares: [],
    hint: { text: 'You have no barrage left.' },
  });
});
