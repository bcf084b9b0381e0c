import { battle } from '@battleship/engine/testing';
import { standings } from './standings';

it('ranks captains by how long they lasted', () => {
  const table = battle('DD', { captains: 3, turn: 'hit-again' });
  table.send(1, { type: 'resign' });
  table.fire('Q1', 2);
  table.fire('R1', 2);
  expect(standings(table.log).map(({ seat }) => seat)).toEqual([0, 2, 1]);
});
