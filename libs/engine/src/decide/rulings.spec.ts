import { audit } from '../audit/audit';
import { battle, SYSTEM, underWay } from '../../testing';
import { refused } from '../../testing/expected';

const setVoid = (table, voided) => table.attempt(SYSTEM, { type: 'void', voided });

it('takes back a result by voiding, and gives it again', () => {
  const table = underWay(battle('DD'));
  expect(setVoid(table, true)).toMatchObject(refused('nothing-to-do'));
  table.send(1, { type: 'resign' });
  setVoid(table, true);
  expect(table.match.outcome).toMatchObject({ winner: 0, counts: false });
  expect(audit(table.log.events)).toBeNull();
  setVoid(table, false);
  expect(table.match.outcome.counts).toBe(true);
});

it('keeps a match void through a rewind and its undoing', () => {
  const table = underWay(battle('DD'));
  const start = table.log.version;
  table.send(1, { type: 'resign' });
  const end = table.log.version;
  setVoid(table, true);
  for (const toVersion of [start, end]) table.send(SYSTEM, { type: 'rewind', toVersion });
  expect(table.match.outcome).toMatchObject({ isFair: true, counts: false });
});

it('closes a duel with no winner, in a log that passes its audit', () => {
  const table = battle('DD');
  table.fire('A1');
  expect(table.attempt(0, { type: 'close' })).toMatchObject(refused('not-allowed'));
  table.send(SYSTEM, { type: 'close' });
  expect(table.match.outcome).toMatchObject({ winner: null, wasClosed: true, counts: false });
  expect(audit(table.log.events)).toBeNull();
});
