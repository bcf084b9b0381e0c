import { checkWeapon } from '../src/decide/weapons';
import { nearerEnd } from '../src/geometry/reach';
import { allSquares } from '../src/geometry/square';
import { DIRECTIONS } from '../src/layout/placement';
import { pick } from '../src/random';
import { drawn } from './drawing';
import { battle, randomFire } from './scenes';

/** As `battle`, where the ships, in the order of their letters, carry these weapons. */
export function armedBattle(picture, weapons, settings = {}) {
  const fleet = drawn(picture).fleet.map((ship, index) => ({
    ...ship,
    ...(weapons[index] && { weapon: weapons[index] }),
  }));
  return battle(picture, { fleet, ...settings });
}

/** The command for an order such as `strafe B2 down`, in the open turn. */
export function aimWith(table, order: string, target?) {
  const [weapon, label, direction] = order.split(' ');
  return { ...table.aim(label, target), weapon, ...(direction && { direction }) };
}

/** Uses a weapon for whoever is to move. */
export function strike(table, order: string, target?) {
  return table.send(table.match.turn.seat, aimWith(table, order, target));
}

/** A legal move for the open turn, which about half of the time is a weapon's while there is one. */
export function randomMove(match, random) {
  const shot = randomFire(match, random);
  const { seat } = match.turn;
  const usable = match.weaponsOf(seat).filter(({ left }) => left > 0);
  if (usable.length === 0 || random() < 0.5) return shot;
  const { weapon } = pick(random, usable);
  const { size } = match.rules;
  const [at, direction] = [pick(random, allSquares(size)), pick(random, DIRECTIONS)];
  const square = weapon === 'torpedo' ? nearerEnd(at, direction, size) : at;
  return checkWeapon(match, seat, shot.target, { weapon, square, direction })
    ? shot
    : { ...shot, weapon, direction, squares: [square] };
}

export function playOutArmed(table) {
  while (table.match.turn) table.send(table.match.turn.seat, randomMove(table.match, table.random));
  return table;
}
