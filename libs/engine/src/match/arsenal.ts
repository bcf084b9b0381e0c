import type { ShipClass } from '../rules/rules';
import { USES, WEAPONS, type Weapon } from '../rules/weapons';
import type { Captain } from './captain';

/** One kind of weapon in a captain's fleet, as everybody sees it. */
export interface Armament {
  readonly weapon: Weapon;
  /** The uses that its carriers afloat still have between them. */
  readonly left: number;
  /** Every ship that carried it has sunk. */
  readonly isLost: boolean;
}

interface Carrier {
  readonly ship: number;
  readonly left: number;
  readonly isSunk: boolean;
}

function carriersOf(fleet: readonly ShipClass[], captain: Captain, weapon: Weapon): Carrier[] {
  return fleet.flatMap((shipClass, ship) => {
    if (shipClass.weapon !== weapon) return [];
    const isSunk = captain.sector.ships[ship]?.isSunk ?? false;
    const spent = captain.usesBy.filter((payer) => payer === ship).length;
    return [{ ship, isSunk, left: isSunk ? 0 : USES[weapon] - spent }];
  });
}

export function arsenalOf(fleet: readonly ShipClass[], captain: Captain): Armament[] {
  return WEAPONS.flatMap((weapon) => {
    const carriers = carriersOf(fleet, captain, weapon);
    if (carriers.length === 0) return [];
    const left = carriers.reduce((sum, carrier) => sum + carrier.left, 0);
    return [{ weapon, left, isLost: carriers.every(({ isSunk }) => isSunk) }];
  });
}

/** The ship that pays for the next use: the first afloat, in the fleet's order, that has one left. */
export function payerOf(
  fleet: readonly ShipClass[],
  captain: Captain,
  weapon: Weapon,
): number | undefined {
  return carriersOf(fleet, captain, weapon).find(({ left }) => left > 0)?.ship;
}
