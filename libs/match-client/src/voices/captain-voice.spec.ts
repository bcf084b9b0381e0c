import { battle, SYSTEM } from '@battleship/engine/testing';
import { exchanges } from '../narrator/exchanges';
import { recentRuling } from '../narrator/rulings';
import { latestVolleys } from '../narrator/volleys';
import { exchangeInWords, rulingInWords, volleyInWords } from './captain-voice';

function after(turn, ...volleys) {
  const table = battle('DD.G', { turn });
  for (const labels of volleys) table.fire(labels);
  return table;
}

describe('the latest shots', () => {
  const told = (table, seat) => latestVolleys(table.log, seat).map(volleyInWords);

  it.each([
    ['alternate', 'H8', 'Miss at H8.', 'They missed at H8.'],
    ['alternate', 'A1', 'Hit at A1.', 'They hit at A1.'],
    ['alternate', 'A4', 'Hit at A4. You sank their G.', 'They hit at A4. They sank your G.'],
    ['salvo', 'H1 H2', 'Miss with all 2 shots.', 'They missed with all 2 shots.'],
    ['salvo', 'A1 H2', 'Hit at A1.', 'They hit at A1.'],
    [
      'salvo',
      'A1 A2',
      'Hit at A1 and A2. You sank their D.',
      'They hit at A1 and A2. They sank your D.',
    ],
  ])('tells of %s fire at %s', (turn, labels, own, rival) => {
    const table = after(turn, labels);
    expect([told(table, 0), told(table, 1)]).toEqual([[own], [rival]]);
  });

  it('tells of a rival’s whole run under hit-again, but only of one’s own last shot', () => {
    const table = after('hit-again', 'A1', 'A2', 'H8');
    expect([told(table, 0), told(table, 1)]).toEqual([
      ['Miss at H8.'],
      ['They hit at A1 and A2, then missed at H8. They sank your D.'],
    ]);
  });

  it('never pairs a new shot with the answer to the one before', () => {
    const table = after('alternate', 'H1', 'H2');
    expect(told(table, 0)).toEqual(['Miss at H1.', 'They missed at H2.']);
    table.fire('H3');
    expect(told(table, 0)).toEqual(['Miss at H3.']);
  });

  it('says that the clock fired', () => {
    const table = battle('DD.G', { clockSeconds: 30 });
    table.tickAfter(30);
    expect(told(table, 0)).toEqual([expect.stringMatching(/^Out of time\. (Miss|Hit) at /)]);
  });
});

describe('exchanges', () => {
  const told = (...play) => exchanges(after(...play).log, 0).map(exchangeInWords);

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

  it('begins with the rival’s shot for whoever fires second', () => {
    expect(exchanges(after('alternate', 'H1').log, 1).map(exchangeInWords)).toEqual([
      'They missed at H1.',
    ]);
  });
});

describe('rulings', () => {
  const told = (table) => recentRuling(table.log) && rulingInWords(recentRuling(table.log));

  it('tells of a rewind, and of its undoing, for four turns', () => {
    const table = after('alternate');
    const start = table.log.version;
    table.fire('H1');
    const fired = table.log.version;
    expect(told(table)).toBeNull();
    table.send(SYSTEM, { type: 'rewind', toVersion: start });
    expect(told(table)).toBe('An admin rewound this match. Play on, though it will not count.');
    table.send(SYSTEM, { type: 'rewind', toVersion: fired });
    // The rewind itself opens the first of them.
    for (const label of ['H2', 'H2', 'H3']) table.fire(label);
    expect(told(table)).toBe('An admin undid the rewind. Play on, though it will not count.');
    table.fire('H4');
    expect(told(table)).toBeNull();
  });

  it('tells of a match that staff ended', () => {
    const table = after('alternate', 'H1');
    table.send(SYSTEM, { type: 'close' });
    expect(told(table)).toBe('The staff ended this match.');
  });
});
