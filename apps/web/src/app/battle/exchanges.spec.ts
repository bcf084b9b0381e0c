import { battle } from '@battleship/engine/testing';
import { exchanges } from './exchanges';

function told(turn, ...volleys) {
  const table = battle('DD.G', { turn });
  for (const labels of volleys) table.fire(labels);
  return exchanges(table.match, table.log.events, 0).map(({ sentence }) => sentence);
}

it('tells a shot and its answer in one sentence, once the answer has come', () => {
  expect(told('alternate', 'A1')).toEqual([]);
  expect(told('alternate', 'A1', 'A4')).toEqual(['You hit at A1; they sank your G at A4.']);
});

it('tells a hit at once where it earns another shot, and a rival’s run together', () => {
  expect(told('hit-again', 'A1', 'H8', 'A1', 'B1')).toEqual([
    'You hit at A1.',
    'You missed at H8; they hit at A1 and missed at B1.',
  ]);
});

it('tells every square of a salvo, and the last shots of the match', () => {
  expect(told('salvo', 'A1 A2', 'H1', 'A4 H1')).toEqual([
    'You hit at A1 and sank their D at A2; they missed at H1.',
    'You sank their G at A4 and missed at H1.',
  ]);
});
