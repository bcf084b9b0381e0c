import { battle } from '@battleship/engine/testing';
import { latestReports, reportOn } from './commentary';

it.each([
  ['alternate', 'H8', 'Miss at H8.', 'They missed at H8.'],
  ['alternate', 'A1', 'Hit at A1.', 'They hit at A1.'],
  ['alternate', 'A4', 'Hit at A4. You sank their G.', 'They hit at A4. They sank your G.'],
  ['salvo', 'H1 H2', 'Miss with all 2 shots.', 'They missed with all 2 shots.'],
  [
    'salvo',
    'A1 A2',
    'Hit at A1 and A2. You sank their D.',
    'They hit at A1 and A2. They sank your D.',
  ],
])('tells of %s fire at %s', (turn, labels, own, rival) => {
  const table = battle('DD.G', { turn });
  table.fire(labels);
  const told = (seat, side) => reportOn(table.match, table.log.events, seat, side)?.text;
  expect([told(0, 'own'), told(0, 'rival'), told(1, 'own')]).toEqual([own, rival, undefined]);
});

it('tells of a rival’s whole run under hit-again', () => {
  const table = battle('DD.G', { turn: 'hit-again' });
  for (const label of ['A1', 'A2', 'H8']) table.fire(label);
  expect(reportOn(table.match, table.log.events, 0, 'rival').text).toBe(
    'They hit at A1 and A2, then missed at H8. They sank your D.',
  );
});

it('never pairs a new shot with the answer to the one before', () => {
  const table = battle('DD.G');
  const told = () => latestReports(table.match, table.log.events, 0, 1).map(({ text }) => text);
  table.fire('H1');
  table.fire('H2');
  expect(told()).toEqual(['Miss at H1.', 'They missed at H2.']);
  table.fire('H3');
  expect(told()).toEqual(['Miss at H3.']);
});
