import { battle, SYSTEM } from '@battleship/engine/testing';
import { rewindSinceLastShot } from '../narrator/rulings';
import { latestVolleys } from '../narrator/volleys';
import { rewindInBrief, volleyInBrief } from './terminal-voice';

it.each([
  ['H1 H2 H3', 'You missed at H1 H2 H3.', 'The enemy missed at H1 H2 H3.'],
  ['A1 H2 H3', 'You hit at A1!', 'The enemy hit at A1!'],
  [
    'A4 H2 A6',
    'You hit at A4 A6 and sank their G and K!',
    'The enemy hit at A4 A6 and sank your G and K!',
  ],
])('tells a salvo at %s in one line', (labels, own, rival) => {
  const table = battle('DD.G.K', { turn: 'salvo' });
  table.fire(labels);
  const told = [0, 1].flatMap((seat) => latestVolleys(table.log, seat).map(volleyInBrief));
  expect(told).toEqual([own, rival]);
});

it('tells of a rewind until the next shot', () => {
  const table = battle('DD');
  const toVersion = table.log.version;
  table.fire('H1');
  table.send(SYSTEM, { type: 'rewind', toVersion });
  expect(rewindInBrief(rewindSinceLastShot(table.log))).toBe(
    'An admin rewound this match. Play on from here.',
  );
  table.fire('H2');
  expect(rewindSinceLastShot(table.log)).toBeNull();
});
