import { messageOf } from '@battleship/words';
import { replay } from '../log/match-log';
import { sealOf } from '../layout/seal';
import { battle, marksOf, player, underWay } from '../../testing';
import { at, hit, miss, refused, sunk, turnOf, wonBy } from '../../testing/expected';

const TWO_SHIPS = `
  DD......
  ........
  G.......`;

describe('a turn', () => {
  it('passes after a hit or a miss', () => {
    const table = battle(TWO_SHIPS);
    expect(table.fire('A1')).toMatchObject([hit('A1'), turnOf(1)]);
    expect(table.fire('H8')).toMatchObject([miss('H8'), turnOf(0)]);
  });

  it('gives another shot after a hit or a sinking, under hit-again', () => {
    const table = battle(TWO_SHIPS, { turn: 'hit-again' });
    expect(table.fire('A1')).toMatchObject([hit('A1'), turnOf(0)]);
    expect(table.fire('A2')).toMatchObject([sunk('A2'), turnOf(0)]);
    expect(table.fire('A3')).toMatchObject([miss('A3'), turnOf(1)]);
  });

  it('is not spent by a shot aimed in the turn before', () => {
    const table = battle(TWO_SHIPS, { turn: 'hit-again' });
    const late = table.aim('H8');
    table.fire('A1');
    expect(table.attempt(0, late)).toMatchObject(refused('stale-turn'));
  });

  it('refuses a second shot at a square, and the ship floats', () => {
    const table = battle(TWO_SHIPS, { turn: 'hit-again' });
    table.fire('A1');
    expect(messageOf(table.attempt(0, table.aim('A1')))).toBe(
      'A1 was already fired at: it was a hit.',
    );
    expect(table.match.captain(1).sector.shipsAfloat).toBe(2);
  });

  it.each([
    ['not-your-turn', 1, {}],
    ['not-a-captain', player('stranger'), {}],
    ['not-a-captain', { kind: 'ai', seat: 0 }, {}],
    ['invalid-target', 0, { target: 0 }],
    ['invalid-target', 0, { target: 5 }],
    ['outside-sector', 0, { squares: [{ row: 0, col: 8 }] }],
    ['wrong-shot-count', 0, { squares: [] }],
    ['wrong-shot-count', 0, { squares: [at('A1'), at('A2')] }],
  ])('refuses as %s', (code, who, change) => {
    const table = battle(TWO_SHIPS);
    expect(table.attempt(who, { ...table.aim('A1'), ...change })).toMatchObject(refused(code));
  });
});

describe('a sinking', () => {
  it('tells the ship and its squares under outline, where a hit tells neither', () => {
    const table = battle(TWO_SHIPS, { turn: 'hit-again' });
    const [first] = table.fire('A1');
    expect(Object.keys(first)).toEqual([
      'version',
      'at',
      'type',
      'seat',
      'target',
      'square',
      'result',
    ]);
    expect(table.fire('A2')[0]).toMatchObject({ ship: 0, squares: [at('A1'), at('A2')] });
  });

  it('tells only the ship under name', () => {
    const table = battle(TWO_SHIPS, { turn: 'hit-again', sinking: 'name' });
    table.fire('A1');
    table.fire('A2');
    const [ship] = replay(table.log.visibleTo(0)).captain(1).sector.ships;
    expect(ship).toMatchObject({ isSunk: true, placement: null });
  });

  it.each(['outline', 'name'])('marks free water where ships may not touch (%s)', (sinking) => {
    const table = battle(TWO_SHIPS, { turn: 'hit-again', contact: 'forbidden', sinking });
    table.fire('A1');
    table.fire('A2');
    const seen = replay(table.log.visibleTo('onlooker'));
    expect(marksOf(seen.captain(1).sector, 3, 4)).toEqual(['XX~.', '~~~.', '....']);
    expect(seen.captain(0).shots).toBe(2);
    expect(table.attempt(0, table.aim('B3'))).toMatchObject(refused('free-water'));
  });
});

describe('a salvo', () => {
  it('has one shot for each ship afloat, resolved in order', () => {
    const table = battle(TWO_SHIPS, { turn: 'salvo' });
    expect(table.fire('A2 A1')).toMatchObject([hit('A2'), sunk('A1'), turnOf(1, { shots: 1 })]);
    expect(table.fire('H8')).toMatchObject([miss('H8'), turnOf(0, { shots: 2 })]);
  });

  it('names each square once', () => {
    const table = battle(TWO_SHIPS, { turn: 'salvo' });
    expect(table.attempt(0, table.aim('A1 A1'))).toMatchObject(refused('repeated-square'));
  });

  it('lands whole before water is freed', () => {
    const table = battle(TWO_SHIPS, { turn: 'salvo', contact: 'forbidden' });
    expect(table.fire('C1 C2')).toMatchObject([sunk('C1'), miss('C2'), turnOf(1)]);
    expect(marksOf(table.match.captain(1).sector, 4, 3)).toEqual(['...', '~~.', 'Xo.', '~~.']);
    const midway = replay(table.log.events.slice(0, -2));
    expect(marksOf(midway.captain(1).sector, 4, 3)).toEqual(['...', '...', 'X..', '...']);
  });

  it('lands whole before the match ends', () => {
    const table = battle('A.B', { turn: 'salvo' });
    table.fire('A1 H1');
    table.fire('H8');
    expect(table.fire('A3 H2')).toMatchObject([sunk('A3'), miss('H2'), wonBy(0)]);
  });

  it('shrinks to the squares that are left', () => {
    const table = battle('AABBCC', { turn: 'salvo' });
    for (let turn = 0; turn < 42; turn++) {
      const [{ seat, sector }] = table.match.rivalsOf(table.match.turn.seat);
      const harm = (square) => (sector.shipAt(square) ? 1 + (square.col % 2) : 0);
      const sinkingsLast = sector.openSquares().sort((a, b) => harm(a) - harm(b));
      const squares = sinkingsLast.slice(0, table.match.turn.shots);
      table.send(1 - seat, { type: 'fire', turn: table.match.turn.version, target: seat, squares });
    }
    expect(table.match.captain(0).sector.shipsAfloat).toBe(3);
    expect(table.match.turn).toMatchObject({ seat: 0, shots: 1 });
  });
});

describe('the end', () => {
  it('shows the loser where the winner’s ships lay, under the seals of the start', () => {
    const table = battle('G');
    expect(table.fire('A1')).toMatchObject([sunk('A1'), wonBy(0)]);
    const { sector, salt, seal } = replay(table.log.visibleTo(1)).captain(0);
    expect(sector.layout).toEqual([{ row: 0, col: 0, direction: 'across' }]);
    expect(sealOf(salt, sector.layout)).toBe(seal);
    expect(table.attempt(1, { type: 'resign' })).toMatchObject(refused('wrong-phase'));
  });

  it('comes when a duellist resigns, even out of turn', () => {
    const events = underWay(battle(TWO_SHIPS)).send(1, { type: 'resign' });
    expect(events).toMatchObject([{ type: 'CaptainResigned', seat: 1 }, wonBy(0)]);
  });

  it('waits, among three, for one captain alone to be afloat', () => {
    const table = battle('G', { captains: 3 });
    expect(table.fire('I1', 1)).toMatchObject([{ result: 'sunk' }, turnOf(2)]);
    expect(table.attempt(2, table.aim('J1', 1))).toMatchObject(refused('invalid-target'));
    expect(table.attempt(1, { type: 'resign' })).toMatchObject(refused('already-out'));
    expect(table.fire('A1', 0)).toMatchObject([{ result: 'sunk' }, wonBy(2)]);
  });

  it('leaves the open turn alone when a third captain resigns', () => {
    const table = battle('G', { captains: 4 });
    expect(table.send(1, { type: 'resign' })).toHaveLength(1);
    expect(table.send(0, { type: 'resign' })).toMatchObject([
      { type: 'CaptainResigned' },
      turnOf(2),
    ]);
  });
});
