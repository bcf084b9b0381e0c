import { WEAPONS } from '@battleship/engine';
import { armedBattle, strike } from '@battleship/engine/testing';
import { exchanges } from '../narrator/exchanges';
import { hasStruck, latestMoments } from '../narrator/moments';
import { isExtraShot } from '../narrator/situation';
import { latestVolleys } from '../narrator/volleys';
import { exchangeInWords, volleyInWords } from './captain-voice';
import { momentInWords } from './onlooker-voice';
import { volleyInBrief } from './terminal-voice';

const FLEET = `
  AAA.B.C.
  ........
  DD....EE`;
const nameOf = (seat) => ['Red', 'Blue'][seat];
const told = (table, seat, voice) => latestVolleys(table.log, seat).map(voice);

it.each([
  {
    order: 'airstrike G4',
    own: 'Your airstrike at G4 hit nothing.',
    brief: 'Their airstrike at G4 hit nothing.',
    exchange: 'They hit nothing with an airstrike at G4.',
    line: 'Red’s airstrike at G4 misses Blue',
  },
  {
    order: 'torpedo H3 down',
    own: 'Your torpedo from H3 hit at A3.',
    brief: 'Their torpedo from H3 hit at A3!',
    exchange: 'They used a torpedo from H3 and hit at A3.',
    line: 'Red’s torpedo from H3 hits Blue at A3',
  },
  {
    order: 'strafe A6 across',
    own: 'Your strafe at A6 hit at A5 and A7. You sank their B and C.',
    brief: 'Their strafe at A6 hit at A5 A7 and sank your B and C!',
    exchange: 'They used a strafe at A6, sank your B at A5 and sank your C at A7.',
    line: 'Red’s strafe at A6 sinks Blue’s B and C',
  },
  {
    order: 'sonar B2',
    own: 'Your sonar at B2 found a ship.',
    brief: 'Their sonar at B2 found a ship.',
    exchange: 'They found a ship with sonar at B2.',
    line: 'Red’s sonar at B2 finds a ship in Blue’s waters',
  },
  {
    order: 'sonar G7',
    own: 'Your sonar at G7 found no ship.',
    brief: 'Their sonar at G7 found no ship.',
    exchange: 'They found no ship with sonar at G7.',
    line: 'Red’s sonar at G7 finds no ship in Blue’s waters',
  },
])('tells $order as one move, in each voice', ({ order, own, brief, exchange, line }) => {
  const table = armedBattle(FLEET, WEAPONS);
  strike(table, order);
  expect(told(table, 0, volleyInWords)).toEqual([own]);
  expect(told(table, 1, volleyInBrief)).toEqual([brief]);
  expect(exchanges(table.log, 1).map(exchangeInWords)).toEqual([exchange]);
  const moments = latestMoments(table.log, 5);
  expect(moments.map((moment) => momentInWords(moment, nameOf))).toEqual([line]);
  expect(hasStruck(moments[0])).toBe(own.includes('hit at'));
});

it('tells a run of extra turns in order, with its weapons among its shots', () => {
  const table = armedBattle(FLEET, WEAPONS, { turn: 'hit-again' });
  strike(table, 'airstrike B4');
  expect(isExtraShot(table.log)).toBe(true);
  for (const label of ['C1', 'H8']) table.fire(label);
  expect(told(table, 1, volleyInWords)).toEqual([
    'Their airstrike at B4 hit at A3 and A5. They hit at C1, then missed at H8. They sank your B.',
  ]);
});

it('tells a rival’s weapon among the shots that standing orders fired', () => {
  const table = armedBattle(FLEET, WEAPONS, { daysPerTurn: 2 });
  table.send(1, { type: 'orders', target: 0, squares: table.aim('H1 H2').squares });
  table.disconnect(1);
  strike(table, 'sonar B2');
  strike(table, 'torpedo H3 down');
  expect(told(table, 1, volleyInWords)).toEqual([
    'Your orders missed at H1 and H2.',
    'Their sonar at B2 found a ship. Their torpedo from H3 hit at A3.',
  ]);
});
