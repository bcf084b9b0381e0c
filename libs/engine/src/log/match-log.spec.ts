import { battle } from '../../testing';

it('stays as it is while two longer logs grow from it', () => {
  const table = battle('DD');
  const { log } = table;
  const before = log.since(0);
  table.fire('A1');
  const one = table.log;
  table.log = log;
  table.fire('B2');
  const squaresIn = (longer) => longer.since(log.version).flatMap(({ square }) => square ?? []);
  expect([log.events, squaresIn(one), squaresIn(table.log)]).toEqual([
    before,
    [{ row: 0, col: 0 }],
    [{ row: 1, col: 1 }],
  ]);
});
