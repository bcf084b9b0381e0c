import { randomBelow, type Random } from '@battleship/engine/plain';
import { covers, ringOf } from '../marks/around';
import { squaresOfShip, type Ship, type Solution } from '../puzzle/solution';

const TRIES_FOR_A_SHIP = 100;

/**
 * Lays the ships at random so that none touch, or gives up if one finds no room. It does not use the
 * engine's dealer, which is free to change: the same dice must give the same daily puzzle in every release.
 */
export function hideFleet(random: Random, size: number, fleet: readonly number[]): Solution | null {
  const ships: Ship[] = [];
  for (const length of fleet) {
    const ship = findRoom(random, size, length, ships);
    if (!ship) return null;
    ships.push(ship);
  }
  return ships;
}

function findRoom(random: Random, size: number, length: number, others: Solution): Ship | null {
  for (let tries = 0; tries < TRIES_FOR_A_SHIP; tries++) {
    const vertical = length > 1 && random() < 0.5;
    const row = randomBelow(random, vertical ? size - length + 1 : size);
    const col = randomBelow(random, vertical ? size : size - length + 1);
    const ship: Ship = { row, col, length, direction: vertical ? 'down' : 'across' };
    const needed = [...squaresOfShip(ship), ...ringOf(ship)];
    if (!others.some((other) => needed.some((square) => covers(other, square)))) return ship;
  }
  return null;
}
