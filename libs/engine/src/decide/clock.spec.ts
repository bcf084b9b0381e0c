import { dealLayout } from '../layout/deal';
import { battle, deploy, placing, player, SYSTEM, Table, underWay } from '../../testing';
import { refused, turnOf, typesOf, wonBy } from '../../testing/expected';
import { aiToMove, nextTick } from './schedule';

const SHIPS = 'AAAA.BBB';
const WEEK = 7 * 24 * 3600 * 1000;

describe('the turn clock', () => {
  it('fires for the captain when it runs out, and not before', () => {
    const table = battle(SHIPS, { clockSeconds: 30 });
    expect(table.tickAfter(29)).toMatchObject(refused('nothing-due'));
    expect(table.tickAfter(1).value).toMatchObject([
      { type: 'ShotFired', seat: 0, auto: true },
      turnOf(1, { deadline: table.now + 30_000 }),
    ]);
  });

  it('fires a whole salvo, which counts as one turn run out', () => {
    const table = battle(SHIPS, { clockSeconds: 30, turn: 'salvo' });
    expect(typesOf(table.tickAfter(30).value)).toEqual(['ShotFired', 'ShotFired', 'TurnStarted']);
    expect(table.match.captain(0).timeouts).toBe(1);
  });

  it('forfeits a duellist who lets three turns in a row run out', () => {
    const table = underWay(battle(SHIPS, { clockSeconds: 30 }));
    for (const label of ['H1', 'H2']) {
      table.tickAfter(30);
      table.fire(label);
    }
    expect(table.tickAfter(30).value).toMatchObject([{ seat: 0, reason: 'timeouts' }, wonBy(1)]);
  });

  it('counts afresh after a shot of the captain’s own', () => {
    const table = battle(SHIPS, { clockSeconds: 30 });
    table.tickAfter(30);
    table.fire('H1');
    table.fire('A5');
    expect(table.match.captain(0).timeouts).toBe(0);
  });

  it('never forfeits a party captain', () => {
    const table = battle(SHIPS, { clockSeconds: 30, party: true });
    for (let turn = 0; turn < 8; turn++) table.tickAfter(30);
    expect(table.match.afloat).toHaveLength(2);
  });

  it('is only the server’s to call', () => {
    const table = battle(SHIPS, { clockSeconds: 30 });
    table.now += 60_000;
    expect(table.attempt(1, { type: 'tick' })).toMatchObject(refused('not-allowed'));
  });
});

describe('the placement clock', () => {
  it('first starts when both duellists are connected', () => {
    const table = new Table({ preset: 'classic', rules: { clockSeconds: 45 } });
    table.disconnect(1);
    table.send(player(1), { type: 'join' });
    expect(nextTick(table.match, table.awaySince)).toBeNull();
    table.reconnect(1);
    expect(table.tickAfter(500).value).toMatchObject([
      { type: 'ClockStarted', deadline: table.now + 120_000 },
    ]);
  });

  it('lets the last accepted layout stand, and deals one where there is none', () => {
    const table = placing({ preset: 'classic', rules: { clockSeconds: 45 } });
    const layout = dealLayout(table.match.rules, table.random);
    table.send(0, { type: 'place', layout });
    table.tickAfter(120);
    expect(table.match.phase).toBe('battle');
    expect(table.match.captain(0).sector.layout).toEqual(layout);
    expect(table.match.captain(1).sector.layout).toHaveLength(5);
  });

  it('does not exist without a turn clock', () => {
    expect(nextTick(placing({ preset: 'classic' }).match, () => null)).toBeNull();
  });
});

describe('a disconnected party captain', () => {
  const skippedTwice = () => {
    const table = battle(SHIPS, { party: true });
    table.disconnect(0);
    for (const label of ['A8', 'B8']) {
      expect(table.tickAfter(9)).toMatchObject(refused('nothing-due'));
      expect(table.tickAfter(1).value).toMatchObject([{ type: 'TurnSkipped', seat: 0 }, turnOf(1)]);
      table.fire(label);
    }
    return table;
  };

  it('is skipped after 10 s, and at once after two skips', () => {
    expect(typesOf(skippedTwice().tickAfter(0).value)).toEqual(['TurnSkipped', 'TurnStarted']);
  });

  it('is waited for again once they have returned', () => {
    const table = skippedTwice();
    table.now += 1000;
    table.disconnect(0);
    expect(nextTick(table.match, table.awaySince)).toBe(table.now + 10_000);
  });

  it('is not a thing in a duel', () => {
    const table = battle(SHIPS);
    table.disconnect(0);
    expect(nextTick(table.match, table.awaySince)).toBeNull();
  });
});

describe('an unattended match', () => {
  it('waits, and gives the same turn a new deadline when a captain returns', () => {
    const table = battle(SHIPS, { clockSeconds: 30 });
    const { turn } = table.match;
    table.disconnect(0, 1);
    expect(table.tickAfter(3600)).toMatchObject(refused('nothing-due'));
    table.reconnect(1);
    expect(typesOf(table.send(SYSTEM, { type: 'resume' }))).toEqual(['ClockStarted']);
    expect(table.match).toMatchObject({ turn, deadline: table.now + 30_000 });
  });

  it('is not attended by a captain who is out', () => {
    const table = battle('G', { captains: 3, clockSeconds: 30 });
    table.fire('I1', 1);
    table.disconnect(0, 2);
    expect(nextTick(table.match, table.awaySince)).toBeNull();
  });

  it('holds the AI back, unless only AIs are afloat', () => {
    const table = new Table({
      preset: 'party',
      ai: ['recruit', 'recruit'],
      rules: { turn: 'alternate' },
    });
    table.send(player(0), { type: 'join' });
    table.send(2, { type: 'start' });
    deploy(table).fire('A1', 0);
    table.disconnect(0);
    expect(aiToMove(table.match, table.awaySince)).toBeNull();
    table.send(2, { type: 'resign' });
    expect(aiToMove(table.match, table.awaySince).seat).toBe(0);
  });
});

describe('after an interruption', () => {
  const interrupt = (table, seconds) => {
    table.now += seconds * 1000;
    table.uptime = { since: table.now, lostSince: () => 0 };
    return table.tickAfter(0).value;
  };

  it.each([5, 60])('of %i s a turn gets its whole time again, once', (seconds) => {
    const table = battle(SHIPS, { clockSeconds: 30 });
    expect(interrupt(table, seconds)).toMatchObject([
      { type: 'ClockStarted', deadline: table.now + 30_000 },
    ]);
    expect(table.tickAfter(29)).toMatchObject(refused('nothing-due'));
    expect(table.tickAfter(1).value[0]).toMatchObject({ auto: true });
  });

  it('so does placement', () => {
    const table = placing({ preset: 'classic', rules: { clockSeconds: 30 } });
    expect(interrupt(table, 200)).toMatchObject([{ deadline: table.now + 120_000 }]);
  });
});

describe('seven idle days', () => {
  const abandon = (table, after = WEEK) => {
    table.now += after;
    return table.attempt(SYSTEM, { type: 'tick' });
  };

  it('lose a duel for the captain to move', () => {
    expect(abandon(battle(SHIPS), WEEK - 1)).toMatchObject(refused('nothing-due'));
    expect(abandon(underWay(battle(SHIPS))).value).toMatchObject([
      { seat: 0, reason: 'abandoned' },
      wonBy(1),
    ]);
  });

  it('leave out the time when the server was down', () => {
    const table = underWay(battle(SHIPS));
    table.uptime = { since: table.now + 2 * WEEK, lostSince: () => 2 * WEEK };
    expect(abandon(table, 3 * WEEK - 1)).toMatchObject(refused('nothing-due'));
    expect(abandon(table, 1).value).toMatchObject([{ reason: 'abandoned' }, wonBy(1)]);
  });

  it.each([
    ['a lobby', () => new Table({ preset: 'classic' })],
    ['a placement', () => placing({ preset: 'classic' })],
    ['a party', () => battle(SHIPS, { captains: 3 })],
  ])('end %s with no winner', (_, open) => {
    expect(abandon(open()).value).toMatchObject([wonBy(null)]);
  });

  it('do nothing to a match against the AI', () => {
    const table = deploy(new Table({ preset: 'classic', ai: ['officer'] }));
    expect(abandon(table)).toMatchObject(refused('nothing-due'));
  });
});
