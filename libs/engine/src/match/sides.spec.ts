import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MatchLog } from '../log/match-log';
import { audit } from '../audit/audit';
import { battle, battleInSides, deploy, placing, player, SYSTEM, underWay } from '../../testing';
import { refused } from '../../testing/expected';

function shotAt({ match }, target, row, col) {
  return { type: 'fire', turn: match.turn.version, target, squares: [{ row, col }] };
}

const fireAt = (table, ...aim) => table.send(table.match.turn.seat, shotAt(table, ...aim));
const resign = (table, seat) => table.send(seat, { type: 'resign' });
const placesIn = ({ match }) => match.outcome.placings.map(({ place, seats }) => [place, ...seats]);

describe('sides of several', () => {
  const twoAgainstOne = () => battleInSides('G', [0, 0, 1]);

  it('win together, those who were sunk too, but not one who resigned', () => {
    const table = battleInSides('G', [0, 0, 0, 1]);
    fireAt(table, 3, 7, 7);
    fireAt(table, 0, 0, 0);
    resign(table, 2);
    expect(table.match.hasWon(1)).toBe(false);
    fireAt(table, 3, 0, 0);
    const { match, log } = table;
    expect([0, 1, 2, 3].map((seat) => match.hasWon(seat))).toEqual([true, true, false, false]);
    expect([match.outcome.winner, match.winningSide, match.outcome.counts]).toEqual([1, 0, true]);
    expect(audit(log.visibleTo('onlooker'))).toBeNull();
  });

  it('go on in rotation, whoever is sunk, skipped, removed or sounds, and after a rewind', () => {
    const fleet = [{ name: 'Gunboat', length: 1, weapon: 'sonar' }];
    const table = battleInSides('G', [0, 0, 0, 1, 1], { fleet });
    const order = [];
    const play = (move) => {
      order.push(table.match.turn.seat);
      move();
    };
    const miss = () => fireAt(table, table.match.turn.seat < 3 ? 3 : 0, 7, order.length % 8);
    play(() => table.send(0, { ...shotAt(table, 3, 4, 4), weapon: 'sonar' }));
    play(() => fireAt(table, 2, 0, 0));
    table.disconnect(1);
    play(() => table.tickAfter(10));
    table.send(player('screen'), { type: 'removeCaptain', seat: 4 });
    const toVersion = table.match.version;
    for (let turn = 0; turn < 3; turn++) play(miss);
    table.send(SYSTEM, { type: 'rewind', toVersion });
    for (let turn = 0; turn < 4; turn++) play(miss);
    expect(order).toEqual([0, 3, 1, ...[4, 0, 3], ...[4, 0, 3, 1]]);
  });

  it('keep the turn with the captain who hit, where a hit earns another', () => {
    const table = battleInSides('DD', [0, 0, 1], { turn: 'hit-again' });
    fireAt(table, 2, 0, 0);
    expect(table.match.turn.seat).toBe(0);
  });

  it('take turns, with their captains in rotation, so that the smaller fires as often', () => {
    const table = twoAgainstOne();
    const order = [0, 1, 2, 3, 4, 5].map((col) => {
      const { seat } = table.match.turn;
      fireAt(table, table.match.rivalsOf(seat)[0].seat, 7, col);
      return seat;
    });
    expect(order).toEqual([0, 2, 1, 2, 0, 2]);
  });

  it('cannot fire at their own', () => {
    const table = twoAgainstOne();
    expect(table.attempt(0, shotAt(table, 1, 0, 0))).toMatchObject(refused('invalid-target'));
  });

  it('are spared by an ally’s weapon, and by the clock that fires for an ally', () => {
    const fleet = [{ name: 'Gunboat', length: 1, weapon: 'barrage' }];
    const table = battleInSides('G', [0, 0, 0, 1, 1], { fleet, clockSeconds: 30 });
    const barrage = { ...shotAt(table, 1, 0, 0), weapon: 'barrage' };
    expect(table.attempt(0, barrage)).toMatchObject(refused('invalid-target'));
    while (table.match.turn) table.tickAfter(30);
    const shots = table.log.events.filter(({ type }) => type === 'ShotFired');
    expect(shots.length).toBeGreaterThan(20);
    expect(shots.filter(({ seat, target }) => seat < 3 === target < 3)).toEqual([]);
  });

  it('win together once no rival is afloat', () => {
    const table = twoAgainstOne();
    fireAt(table, 2, 0, 0);
    expect(placesIn(table)).toEqual([
      [1, 0, 1],
      [2, 2],
    ]);
  });

  it('are out only when their last captain is', () => {
    const table = battleInSides('G', [0, 1, 1, 2]);
    for (const seat of [1, 3, 2]) resign(table, seat);
    expect(placesIn(table)).toEqual([
      [1, 0],
      [2, 1, 2],
      [3, 3],
    ]);
  });

  const fleetsSeen = ({ log }, viewer) =>
    log.visibleTo(viewer).flatMap((event) => (event.layout ? [event.seat] : []));

  it('see each other’s fleets, and no others', () => {
    const table = twoAgainstOne();
    const seen = [0, 1, 2, 'onlooker'].map((viewer) => fleetsSeen(table, viewer));
    expect(seen).toEqual([[0, 1], [0, 1], [2], []]);
  });

  it('see nothing that an ally placed as a rival', () => {
    const table = deploy(placing({ preset: 'party' }, 3));
    table.send(player('screen'), { type: 'backToLobby' });
    table.send(0, { type: 'setSide', seat: 2, side: 1 });
    expect(fleetsSeen(table, 0)).toEqual([0]);
    table.send(0, { type: 'start' });
    expect(fleetsSeen(deploy(table), 0)).toEqual([0, 0, 1]);
  });
});

describe('placings', () => {
  it('put a duel’s winner first', () => {
    const table = underWay(battle('G'));
    resign(table, 0);
    expect(table.match.outcome.placings).toEqual([
      { place: 1, side: 1, seats: [1] },
      { place: 2, side: 0, seats: [0] },
    ]);
  });

  it('follow the order of going out, by sinking or resigning, for an onlooker too', () => {
    const table = battle('G', { captains: 4, sinking: 'name' });
    fireAt(table, 2, 0, 0);
    resign(table, 0);
    fireAt(table, 3, 0, 0);
    expect(placesIn(MatchLog.of(table.log.visibleTo('onlooker')))).toEqual([
      [1, 1],
      [2, 3],
      [3, 0],
      [4, 2],
    ]);
  });

  const released = join(__dirname, '../../../../apps/api/releases/0.1.0/matches');

  it.each(readdirSync(released))('follow from %s, which release 0.1.0 stored', (name) => {
    const { match } = MatchLog.of(JSON.parse(readFileSync(join(released, name), 'utf8')).events);
    const { winner, placings } = match.outcome;
    const seats = match.captains.map(({ seat }) => seat);
    expect(placings.flatMap((placing) => placing.seats).sort()).toEqual(seats);
    expect(placings.map(({ place }) => place)).toEqual(
      seats.map((_, index) => (winner === null ? 1 : index + 1)),
    );
    expect(placings[0].seats).toEqual([winner ?? 0]);
  });

  it('forget a sinking that was rewound, and are shared by those afloat when staff end a match', () => {
    const table = battle('G', { captains: 3 });
    const toVersion = table.match.version;
    fireAt(table, 2, 0, 0);
    table.send(SYSTEM, { type: 'rewind', toVersion });
    fireAt(table, 1, 0, 0);
    table.send(SYSTEM, { type: 'close' });
    expect(placesIn(table)).toEqual([
      [1, 0],
      [1, 2],
      [3, 1],
    ]);
  });
});
