import { audit } from '../audit/audit';
import { MatchLog, replay } from '../log/match-log';
import { battle, deploy, placing, player, playOut, SYSTEM, Table, unwrap } from '../../testing';
import { refused, typesOf } from '../../testing/expected';
import { openRematch } from './rematch';
import { aiToMove, nextTick } from './schedule';

const SCREEN = player('screen');

function lobby(people) {
  const table = new Table({ preset: 'party' });
  for (let name = 0; name < people; name++) table.send(player(name), { type: 'join' });
  return table;
}

describe('the lobby', () => {
  it('lets any captain set the clock, and nobody else', () => {
    const table = lobby(2);
    table.send(1, { type: 'setClock', seconds: null });
    expect(table.attempt(player('stranger'), { type: 'setClock', seconds: 60 })).toMatchObject(
      refused('not-a-captain'),
    );
    table.send(0, { type: 'start' });
    expect(table.match).toMatchObject({ rules: { clockSeconds: null }, deadline: null });
    expect(table.attempt(0, { type: 'setClock', seconds: 60 })).toMatchObject(
      refused('wrong-phase'),
    );
  });

  it('takes a second Start in its stride', () => {
    expect(placing({ preset: 'party' }).send(1, { type: 'start' })).toEqual([]);
  });

  it('is locked by the shared screen alone, against newcomers alone', () => {
    const table = lobby(1);
    expect(table.attempt(0, { type: 'lock', locked: true })).toMatchObject(
      refused('not-the-screen'),
    );
    table.send(SCREEN, { type: 'lock', locked: true });
    expect(table.attempt(player(1), { type: 'join' })).toMatchObject(refused('room-locked'));
    expect(table.send(player(0), { type: 'join' })).toEqual([]);
    table.send(SCREEN, { type: 'lock', locked: false });
    expect(typesOf(table.send(player(1), { type: 'join' }))).toEqual(['CaptainJoined']);
  });

  it.each(['pause', 'backToLobby'])('is a party’s alone: a duel cannot %s', (type) => {
    expect(battle('DD').attempt(0, { type })).toMatchObject(refused('not-a-party'));
  });
});

describe('going back to the lobby', () => {
  it('voids every fleet, and sizes the sectors again at the next start', () => {
    const table = deploy(placing({ preset: 'party' }, 3));
    table.send(2, { type: 'backToLobby' });
    expect(table.match.captains.map(({ isReady, sector }) => isReady || sector.layout)).toEqual([
      null,
      null,
      null,
    ]);
    table.send(2, { type: 'resign' });
    table.send(0, { type: 'start' });
    expect(table.match.rules.size).toBe(10);
    expect(playOut(deploy(table)).match.outcome.counts).toBe(true);
  });

  it('is refused after the first shot', () => {
    const table = battle('DD', { party: true });
    table.fire('P8');
    expect(table.attempt(1, { type: 'backToLobby' })).toMatchObject(refused('battle-begun'));
  });

  it('shows a seat’s next captain nothing of its last', () => {
    const table = deploy(placing({ preset: 'party' }, 2));
    table.send(1, { type: 'backToLobby' });
    table.send(1, { type: 'resign' });
    table.send(player('late'), { type: 'join' });
    expect(table.match.viewerFor('player-late')).toBe(1);
    expect(JSON.stringify(table.log.visibleTo(1))).not.toContain('layout');
  });

  it('leaves no turn to rewind to', () => {
    const table = deploy(placing({ preset: 'party' }, 2));
    const toVersion = table.match.version;
    table.send(1, { type: 'backToLobby' });
    expect(table.attempt(SYSTEM, { type: 'rewind', toVersion })).toMatchObject(
      refused('invalid-rewind'),
    );
  });
});

describe('a pause', () => {
  it('stops shots, the clock and skipping, and then gives the turn its whole time', () => {
    const table = battle('DD', { party: true, clockSeconds: 30 });
    table.send(1, { type: 'pause' });
    expect(table.attempt(0, table.aim('I1'))).toMatchObject(refused('paused'));
    table.disconnect(0);
    expect(table.tickAfter(600)).toMatchObject(refused('nothing-due'));
    table.send(1, { type: 'unpause' });
    expect([table.match.deadline, nextTick(table.match, table.awaySince)]).toEqual([
      table.now + 30_000,
      table.now + 10_000,
    ]);
  });

  it('is not for a captain who is out to call or to end, and the shared screen can do both', () => {
    const table = battle('DD', { captains: 3 });
    table.send(2, { type: 'pause' });
    table.send(2, { type: 'resign' });
    expect(table.attempt(2, { type: 'unpause' })).toMatchObject(refused('already-out'));
    table.send(SCREEN, { type: 'unpause' });
    expect(table.attempt(2, { type: 'pause' })).toMatchObject(refused('already-out'));
    expect(table.send(SCREEN, { type: 'pause' })).toMatchObject([{ seat: null }]);
  });

  it('stops the clock of placement too, and lasts into the battle', () => {
    const table = placing({ preset: 'party' });
    table.send(0, { type: 'pause' });
    expect(table.tickAfter(600)).toMatchObject(refused('nothing-due'));
    table.send(1, { type: 'unpause' });
    expect(table.match.deadline).toBe(table.now + 120_000);
    table.send(0, { type: 'pause' });
    expect(deploy(table).tickAfter(600)).toMatchObject(refused('nothing-due'));
    table.send(1, { type: 'unpause' });
    expect(audit(playOut(table).log.events)).toBeNull();
  });

  it('holds the AIs, unless they are all that is left', () => {
    const table = battle('DD', { captains: 3 });
    for (const seat of [0, 1]) table.send(SCREEN, { type: 'removeCaptain', seat });
    table.send(2, { type: 'pause' });
    expect(aiToMove(table.match, table.awaySince)).toBeNull();
    table.send(2, { type: 'resign' });
    expect(aiToMove(table.match, table.awaySince).seat).toBe(0);
  });
});

describe('removing a captain', () => {
  it('is for the shared screen, and frees the seat in the lobby', () => {
    const table = lobby(2);
    expect(table.attempt(0, { type: 'removeCaptain', seat: 1 })).toMatchObject(
      refused('not-the-screen'),
    );
    expect(typesOf(table.send(SCREEN, { type: 'removeCaptain', seat: 1 }))).toEqual([
      'CaptainLeft',
    ]);
  });

  it('gives the fleet to an AI in battle', () => {
    const table = battle('DD', { party: true });
    const { layout } = table.match.captain(0).sector;
    table.send(SCREEN, { type: 'removeCaptain', seat: 0 });
    expect(table.match.captain(0)).toMatchObject({
      ai: 'officer',
      playerId: null,
      sector: { layout },
    });
    expect(table.attempt(player(0), table.aim('I1'))).toMatchObject(refused('not-a-captain'));
  });

  it('leaves them their shots, and a fleet that they had lost', () => {
    const table = battle('DD', { captains: 3 });
    table.fire('I1', 1);
    table.send(2, { type: 'resign' });
    for (const seat of [0, 2]) table.send(SCREEN, { type: 'removeCaptain', seat });
    expect(table.match.captains.map(({ former }) => former)).toMatchObject([
      { occupant: { playerId: 'player-0' }, shots: 1, hits: 1, playedOut: false },
      null,
      { occupant: { playerId: 'player-2' }, shots: 0, playedOut: true },
    ]);
    const next = unwrap(openRematch(playOut(table).match, 'before', table.context(SYSTEM)));
    expect(replay(next).captains.map(({ seat }) => seat)).toEqual([0, 1]);
  });

  it('leaves their phone no trace of a layout that the AI has replaced', () => {
    const table = placing({ preset: 'party' }, 2);
    table.send(1, {
      type: 'place',
      layout: table.context(SYSTEM).hideFleet('officer', table.match.rules),
    });
    const before = table.log.visibleTo(1);
    table.send(SCREEN, { type: 'removeCaptain', seat: 1 });
    const phone = replay([...before, ...table.log.visibleTo('onlooker', before.length)]);
    expect(phone.captain(1).sector.layout).toBeNull();
  });

  it('lets the battle start if everybody was waiting for them', () => {
    const table = placing({ preset: 'party' }, 2);
    table.send(0, {
      type: 'place',
      layout: table.context(SYSTEM).hideFleet('officer', table.match.rules),
    });
    table.send(0, { type: 'ready' });
    table.send(SCREEN, { type: 'removeCaptain', seat: 1 });
    expect(table.match.turn.seat).toBe(0);
  });

  it('goes back to the lobby rather than start a battle of AIs', () => {
    const table = placing({ preset: 'party' }, 1);
    table.send(SCREEN, { type: 'removeCaptain', seat: 0 });
    expect([table.match.phase, table.match.people]).toEqual(['lobby', []]);
  });
});

it('opens a rematch in the lobby, with its captains and clock, and room for a late arrival', () => {
  const table = lobby(3);
  table.send(0, { type: 'setClock', seconds: 60 });
  table.send(0, { type: 'start' });
  playOut(deploy(table));
  table.log = MatchLog.of(unwrap(openRematch(table.match, 'before', table.context(SYSTEM))));
  table.send(player('late'), { type: 'join' });
  expect(table.match).toMatchObject({ phase: 'lobby', rules: { size: 10, clockSeconds: 60 } });
  expect(table.match.captains).toHaveLength(4);
});
