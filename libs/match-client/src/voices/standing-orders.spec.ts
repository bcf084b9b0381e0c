import { MatchLog } from '@battleship/engine';
import { battle } from '@battleship/engine/testing';
import { exchanges } from '../narrator/exchanges';
import { latestMoments } from '../narrator/moments';
import { latestVolleys } from '../narrator/volleys';
import { exchangeInWords, volleyInWords } from './captain-voice';
import { momentInWords } from './onlooker-voice';
import { volleyInBrief } from './terminal-voice';

/** Seat 0 misses at H8, gives these orders, and leaves. */
function leftWith(labels, turn = 'alternate') {
  const table = battle('DD.G', { turn, daysPerTurn: 3 });
  table.fire('H8');
  order(table, labels);
  return table;
}

function order(table, labels) {
  table.send(0, { type: 'orders', target: 1, squares: table.aim(labels, 1).squares });
  table.disconnect(0);
}

const seenBy = (table, seat) => MatchLog.of(table.log.visibleTo(seat));
const told = (table, seat, voice = volleyInWords) =>
  latestVolleys(seenBy(table, seat), seat).map(voice);

it('tells a captain who comes back of every shot since they left', () => {
  const table = leftWith('H1 H2 A4 H3');
  for (const label of ['G1', 'A1', 'G3', 'G4']) table.fire(label);
  expect(told(table, 0)).toEqual([
    'Your orders missed at H1 and H2, then hit at A4. You sank their G.',
    'They hit at A1.',
  ]);
  expect(told(table, 0, volleyInBrief)).toEqual([
    'Your orders hit at A4 and sank their G!',
    'The enemy hit at A1!',
  ]);
});

it('tells of the rival’s shots too when an order fired last', () => {
  const table = leftWith('H1 H2 H3', 'hit-again');
  for (const label of ['G1', 'A1', 'G2']) table.fire(label);
  expect(told(table, 0)).toEqual(['Your orders missed at H1 and H2.', 'They hit at A1.']);
});

it('counts a long run of misses, which a phone has no room to list', () => {
  const table = leftWith('H1 H2 H3 A1');
  for (const label of ['G1', 'G2', 'G3']) table.fire(label);
  expect(told(table, 0)).toEqual(['Your orders missed 3 times.', 'They missed with all 3 shots.']);
  table.fire('G4');
  expect(told(table, 0)[0]).toBe('Your orders missed 3 times, then hit at A1.');
});

it('starts afresh with new orders, and with a shot in person', () => {
  const table = leftWith('H1');
  table.fire('G1');
  order(table, 'H2');
  expect(told(table, 0)).toEqual(['Your orders missed at H1.', 'They missed at G1.']);
  table.fire('G2');
  expect(told(table, 0)).toEqual(['Your orders missed at H2.', 'They missed at G2.']);
  table.fire('G3');
  table.fire('H3');
  expect(told(table, 0)).toEqual(['Miss at H3.']);
});

it('names orders in the lists of the captain who gave them, and not in the rival’s', () => {
  const table = leftWith('H1');
  for (const label of ['G1', 'G2']) table.fire(label);
  const lines = (seat) =>
    latestMoments(seenBy(table, seat), 2).map((moment) => momentInWords(moment, (of) => 'AB'[of]));
  expect(exchanges(seenBy(table, 0), 0).map(exchangeInWords)).toEqual([
    'You missed at H8; they missed at G1.',
    'By your orders you missed at H1; they missed at G2.',
  ]);
  expect([lines(0)[1], lines(1)[1]]).toEqual(['By orders: A misses B at H1', 'A misses B at H1']);
});
