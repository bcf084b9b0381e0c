import { battle, SYSTEM } from '../../testing';
import { battleOf } from './positions';

function short(settings = {}) {
  const table = battle('DD', settings);
  for (const label of ['A1', 'H8', 'A2']) table.fire(label);
  return table;
}

describe('a battle, move by move', () => {
  const shipsShown = (match) => match.captains.map(({ sector }) => sector.layout !== null);

  it('shows every fleet, one captain’s or none', () => {
    const shown = (vantage) => shipsShown(battleOf(short().log.events, vantage).moves[1].after);
    expect([shown('all'), shown(1), shown('onlooker')]).toEqual([
      [true, true],
      [false, true],
      [false, false],
    ]);
  });

  it('is the line that stood after a rewind', () => {
    const table = battle('DD');
    const toVersion = table.match.version;
    table.fire('H1');
    table.send(SYSTEM, { type: 'rewind', toVersion });
    for (const label of ['A1', 'H8', 'A2']) table.fire(label);
    expect(battleOf(table.log.events, 'all').moves.map(({ act }) => act.result)).toEqual([
      'hit',
      'miss',
      'sunk',
    ]);
  });
});
