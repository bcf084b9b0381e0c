import type { Rules, ShipClass } from './rules';

export const WEAPONS = ['airstrike', 'barrage', 'torpedo', 'strafe', 'sonar'] as const;
export type Weapon = (typeof WEAPONS)[number];

/** How often each ship that carries the weapon can use it in one battle. */
export const USES: Readonly<Record<Weapon, number>> = {
  airstrike: 2,
  barrage: 1,
  torpedo: 2,
  strafe: 2,
  sonar: 3,
};

export function hasWeapons({ fleet }: Pick<Rules, 'fleet'>): boolean {
  return fleet.some(({ weapon }) => weapon !== undefined);
}

/** Each ship with the weapon of its length. Ships of three take the torpedo and the strafe in turn. */
export function armed(fleet: readonly ShipClass[]): ShipClass[] {
  let threes = 0;
  const weaponFor = (length: number): Weapon => {
    if (length === 3) return threes++ % 2 === 0 ? 'torpedo' : 'strafe';
    if (length === 4) return 'barrage';
    return length > 4 ? 'airstrike' : 'sonar';
  };
  return fleet.map(({ name, length }) => ({ name, length, weapon: weaponFor(length) }));
}

export function unarmed(fleet: readonly ShipClass[]): ShipClass[] {
  return fleet.map(({ name, length }) => ({ name, length }));
}
