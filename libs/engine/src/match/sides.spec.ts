import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MatchLog } from '../log/match-log';
import { battle, deploy, placing, player, SYSTEM, underWay } from '../../testing';
import { refused } from '../../testing/expected';

/** No command makes a side of several, so the test puts each seat's captain on one. */
function onSides(table, sides) {
  const captains = table.match.captains.map((one) => one.with({ side: sides[one.seat] }));
  table.log = table.log.following({ events: [], match: table.match.with({ captains }) });
  return table;
}

function shotAt({ match }, target, row, col) {
  return { type: 'fire', turn: match.turn.version, target, squares: [{ row, col }] };
}

const fireAt = (table, ...aim) => table.send(table.match.turn.seat, shotAt(table, ...aim));
const resign = (table, seat) => table.send(seat, { type: 'resign' });
const placesIn = ({ match }) => match.outcome.placings.map(({ place, seats }) => [place, ...seats]);

describe('sides of several', () => {
  const twoAgainstOne = () => onSides(battle('G', { captains: 3 }), [0, 0, 1]);

  it('win together, even with one of them out', () => {
    const table = twoAgainstOne();
    resign(table, 0);
    expect(table.match.hasWon(1)).toBe(false);
    resign(table, 2);
    expect([0, 1, 2].map((seat) => table.match.hasWon(seat))).toEqual([true, true, false]);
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

  it('win together once no rival is afloat', () => {
    const table = twoAgainstOne();
    fireAt(table, 2, 0, 0);
    expect(placesIn(table)).toEqual([
      [1, 0, 1],
      [2, 2],
    ]);
  });

  it('are out only when their last captain is', () => {
    const table = onSides(battle('G', { captains: 4 }), [0, 1, 1, 2]);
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
    onSides(table, [0, 0, 1]);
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
