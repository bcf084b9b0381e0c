import { openHunt } from '../src/decide/open-hunt';
import { MatchLog } from '../src/log/match-log';
import { dealLayout } from '../src/layout/deal';
import { pick, shuffled } from '../src/random';
import { drawn } from './drawing';
import { player, Table, unwrap } from './table';

/** A match whose people have all taken their seats, ready to place. */
export function placing(request, people = 2, seed = 1) {
  const table = new Table(request, seed);
  for (let name = 0; name < people; name++) table.send(player(name), { type: 'join' });
  if (table.match.phase === 'lobby') table.send(0, { type: 'start' });
  return table;
}

/** Places and readies every person, at random unless `layoutFor` says where. */
export function deploy(table, layoutFor = () => dealLayout(table.match.rules, table.random)) {
  for (const { seat } of table.match.people) {
    table.send(seat, { type: 'place', layout: layoutFor(seat) });
    table.send(seat, { type: 'ready' });
  }
  return table;
}

/** A battle on 8 x 8 in which every captain's ships lie as drawn, and seat 0 is to fire. */
export function battle(picture, { captains = 2, party = captains > 2, ...settings } = {}) {
  const { fleet, layout } = drawn(picture);
  const rules = { size: 8, fleet, turn: 'alternate', clockSeconds: null, ...settings };
  for (let seed = 1; ; seed++) {
    const table = placing({ preset: party ? 'party' : 'classic', rules }, captains, seed);
    if (deploy(table, () => layout).match.turn.seat === 0) return table;
  }
}

/** A party's lobby with a person on each of these sides, in seat order. */
export function gathered(sides, request = {}, seed = 1) {
  const table = new Table({ preset: 'party', ...request }, seed);
  for (const name of sides.keys()) table.send(player(name), { type: 'join' });
  for (const [seat, side] of sides.entries()) table.send(0, { type: 'setSide', seat, side });
  return table;
}

/** The same as `battle`, for a party with a captain on each of these sides. */
export function battleInSides(picture, sides, settings = {}) {
  const { fleet, layout } = drawn(picture);
  const rules = { size: 8, fleet, turn: 'alternate', clockSeconds: null, ...settings };
  for (let seed = 1; ; seed++) {
    const table = gathered(sides, { rules }, seed);
    table.send(0, { type: 'start' });
    if (deploy(table, () => layout).match.turn.seat === 0) return table;
  }
}

/** A hunt by `player(0)` for a fleet that lies along rows A to E, from the left edge. */
export function hunting(seed = 1, date = '2027-03-14') {
  const table = new Table({ preset: 'classic' }, seed);
  const layout = [0, 1, 2, 3, 4].map((row) => ({ row, col: 0, direction: 'across' }));
  const request = { date, layout, player: player(0) };
  table.log = MatchLog.of(unwrap(openHunt(request, table.context(player(0)))));
  return table;
}

/** Lets each of two captains miss once, on the last row, so that the duel can no longer be aborted. */
export function underWay(table) {
  for (const label of ['H8', 'H8']) table.fire(label);
  return table;
}

/** A legal shot for the open turn. */
export function randomFire(match, random) {
  const { seat, sector } = pick(random, match.rivalsOf(match.turn.seat));
  const squares = shuffled(random, sector.openSquares()).slice(0, match.shotsAt(seat));
  return { type: 'fire', turn: match.turn.version, target: seat, squares };
}

export function playOut(table) {
  while (table.match.turn) table.send(table.match.turn.seat, randomFire(table.match, table.random));
  return table;
}
