import { audit } from '../audit/audit';
import { MatchLog } from '../log/match-log';
import { battle, deploy, placing, player, playOut, SYSTEM, Table, unwrap } from '../../testing';
import { refused, typesOf } from '../../testing/expected';
import { openRematch } from './rematch';

const [SCREEN, LATE, OTHER] = ['screen', 'late', 'other'].map(player);
const seated = (table) => table.match.captains.map(({ playerId, ai }) => ai ?? playerId.slice(7));
const reclaim = (table, who, name) =>
  table.send(who, { type: 'reclaim', playerId: player(name).playerId })[0].version;

function nextRound(table, asker = SCREEN) {
  table.send(asker, { type: 'rematch' });
  expect(audit(table.log.visibleTo('onlooker'))).toBeNull();
  table.log = MatchLog.of(unwrap(openRematch(table.match, 'before', table.context(SYSTEM))));
  return table;
}

describe('waiting for a seat', () => {
  it('holds one place however often it is asked for, even once the room is locked', () => {
    const table = battle('DD', { party: true });
    expect(typesOf(table.send(LATE, { type: 'wait' }))).toEqual(['SeatRequested']);
    table.send(SCREEN, { type: 'lock', locked: true });
    expect(table.send(LATE, { type: 'wait' })).toEqual([]);
    expect(table.attempt(OTHER, { type: 'wait' })).toMatchObject(refused('room-locked'));
    expect(seated(nextRound(playOut(table)))).toEqual(['0', '1', 'late']);
    expect(table.match.requests).toEqual([]);
  });

  it('ends when the room goes back to its lobby, or a seat there is given up', () => {
    const table = placing({ preset: 'party' }, 5);
    for (const who of [LATE, OTHER]) table.send(who, { type: 'wait' });
    table.send(0, { type: 'backToLobby' });
    expect(seated(table)).toEqual(['0', '1', '2', '3', '4', 'late']);
    table.send(2, { type: 'resign' });
    expect(seated(table)).toEqual(['0', '1', 'other', '3', '4', 'late']);
  });

  it.each([
    [LATE, { type: 'withdrawRequest' }],
    [LATE, { type: 'resign' }],
    [SCREEN, { type: 'declineRequest' }],
  ])('is ended by %j with %j', (who, command) => {
    const table = battle('DD', { party: true });
    const [{ version }] = table.send(LATE, { type: 'wait' });
    table.send(who, { ...command, request: version });
    expect(seated(nextRound(playOut(table)))).toEqual(['0', '1']);
  });

  it('lets the one who waits start the next round, and gives them no other say', () => {
    const table = battle('DD', { party: true });
    table.send(LATE, { type: 'wait' });
    for (const type of ['pause', 'backToLobby'])
      expect(table.attempt(LATE, { type })).toMatchObject(refused('not-a-captain'));
    playOut(table);
    expect(table.attempt(OTHER, { type: 'rematch' })).toMatchObject(refused('not-a-captain'));
    expect(seated(nextRound(table, LATE))).toContain('late');
  });

  it('keeps a guest’s place in the line when they sign in', () => {
    const table = battle('DD', { party: true });
    for (const who of [LATE, OTHER]) table.send(who, { type: 'wait' });
    table.send(SYSTEM, { type: 'reseat', from: LATE.playerId, to: 'player-account' });
    expect(seated(nextRound(playOut(table)))).toEqual(['0', '1', 'account', 'other']);
  });

  it('has an end to its line', () => {
    const table = battle('DD', { party: true });
    for (let count = 0; count < 12; count++) table.send(player(`x${count}`), { type: 'wait' });
    expect(table.attempt(LATE, { type: 'wait' })).toMatchObject(refused('too-many-waiting'));
    expect(reclaim(table, LATE, 0)).toBe(table.match.version);
  });
});

it('gives an AI’s seat to a person, whether they join or have waited', () => {
  const table = placing({ preset: 'party', ai: new Array(5).fill('recruit') }, 1);
  deploy(table).send(SCREEN, { type: 'removeCaptain', seat: 5 });
  table.send(LATE, { type: 'wait' });
  nextRound(playOut(table)).send(OTHER, { type: 'join' });
  expect(seated(table)).toEqual([...new Array(4).fill('recruit'), 'other', 'late']);
});

describe('asking for a seat back', () => {
  it('gives the fleet to the one whom the screen allows, and takes it from everybody else', () => {
    const table = battle('DD', { party: true });
    table.send(SCREEN, { type: 'lock', locked: true });
    const [first, second] = [reclaim(table, OTHER, 0), reclaim(table, LATE, 0)];
    const seesFleet = ({ playerId }) =>
      JSON.stringify(table.log.visibleTo(table.match.viewerFor(playerId))).includes('layout');
    expect([player(0), LATE, OTHER].map(seesFleet)).toEqual([true, false, false]);
    for (const who of [LATE, 1])
      expect(table.attempt(who, { type: 'allowRequest', request: second })).toMatchObject(
        refused('not-the-screen'),
      );
    table.send(SCREEN, { type: 'allowRequest', request: second });
    expect(table.attempt(SCREEN, { type: 'allowRequest', request: first })).toMatchObject(
      refused('no-such-request'),
    );
    expect([player(0), LATE, OTHER].map(seesFleet)).toEqual([false, true, false]);
    expect(typesOf(table.send(LATE, table.aim('P8')))).toContain('ShotFired');
  });

  it('gives the turn its whole time, however long the room has waited', () => {
    const table = battle('DD', { party: true, clockSeconds: 30 });
    table.disconnect(0, 1);
    table.now += 600_000;
    table.send(SCREEN, { type: 'allowRequest', request: reclaim(table, LATE, 0) });
    expect(table.match.deadline).toBe(table.now + 30_000);
  });

  it('lapses when that captain leaves, and is not for one who was removed', () => {
    const table = battle('DD', { captains: 3 });
    reclaim(table, LATE, 0);
    table.send(SCREEN, { type: 'removeCaptain', seat: 0 });
    expect(table.match.requests).toEqual([]);
    expect(table.attempt(player(0), { type: 'reclaim', playerId: 'player-1' })).toMatchObject(
      refused('removed'),
    );
  });

  it('is not for the screen itself, and sheds no defeat', () => {
    const table = battle('DD', { captains: 3 });
    expect(table.attempt(SCREEN, { type: 'reclaim', playerId: 'player-0' }).ok).toBe(false);
    table.send(0, { type: 'resign' });
    const request = reclaim(table, LATE, 0);
    expect(table.attempt(SCREEN, { type: 'allowRequest', request })).toMatchObject(
      refused('wrong-phase'),
    );
  });

  it('can be done ten times in a round by one player', () => {
    const table = battle('DD', { party: true });
    for (let count = 0; count < 10; count++) reclaim(table, OTHER, count % 2);
    expect(table.attempt(OTHER, { type: 'wait' })).toMatchObject(refused('too-many-changes'));
    expect(reclaim(table, LATE, 0)).toBe(table.match.version);
  });

  it('leaves a finished round as it was, and is answered in the next', () => {
    const table = playOut(battle('DD', { party: true }));
    const request = reclaim(table, LATE, 1);
    expect(table.attempt(SCREEN, { type: 'allowRequest', request }).ok).toBe(false);
    nextRound(table, LATE);
    table.send(SCREEN, { type: 'allowRequest', request: table.match.requests[0].version });
    expect(seated(table)).toEqual(['0', 'late']);
  });
});

describe('a closed room', () => {
  it.each([
    ['lobby', () => new Table({ preset: 'party' })],
    ['placement', () => placing({ preset: 'party' })],
    ['standings', () => playOut(battle('DD', { party: true }))],
  ])('lets nobody in and has no next round, from its %s', (_, scene) => {
    const table = scene();
    expect(table.attempt(LATE, { type: 'closeRoom' })).toMatchObject(refused('not-the-screen'));
    table.send(SCREEN, { type: 'closeRoom' });
    expect(table.send(SCREEN, { type: 'closeRoom' })).toEqual([]);
    for (const [who, type] of [
      [LATE, 'join'],
      [LATE, 'wait'],
      [SCREEN, 'rematch'],
    ])
      expect(table.attempt(who, { type })).toMatchObject(refused('room-closed'));
    expect(audit(table.log.events)).toBeNull();
  });

  it('plays its battle out, and cannot go back to a lobby that no screen shows', () => {
    const table = battle('DD', { party: true });
    table.send(SCREEN, { type: 'closeRoom' });
    expect(table.attempt(0, { type: 'backToLobby' })).toMatchObject(refused('room-closed'));
    expect(playOut(table).match.outcome.counts).toBe(true);
  });
});

it.each(['rematch', 'closeRoom'])('refuses to rewind a party into battle after %s', (type) => {
  const table = battle('DD', { party: true });
  const toVersion = table.match.version;
  playOut(table).send(SCREEN, { type });
  expect(table.attempt(SYSTEM, { type: 'rewind', toVersion })).toMatchObject(refused('room-gone'));
});
