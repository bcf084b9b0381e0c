import { USES, WEAPONS, type ShipClass, type Weapon } from '@battleship/engine';
import { weaponName } from '@battleship/ui';
import { weaponRuleText as t } from '@battleship/words';

/** One kind of weapon in a fleet, as its rules are summed up. */
export interface Carried {
  readonly weapon: Weapon;
  /** Such as "Torpedo × 2". */
  readonly title: string;
  /** Such as "Carried by the Submarine." */
  readonly carriers: string;
}

export function carriedBy(fleet: readonly ShipClass[]): Carried[] {
  return WEAPONS.flatMap((weapon) => {
    const ships = fleet.filter((ship) => ship.weapon === weapon);
    if (ships.length === 0) return [];
    const shipList = [...new Set(ships.map(({ name }) => name))];
    return {
      weapon,
      title: t('uses', { name: weaponName(weapon), uses: ships.length * USES[weapon] }),
      carriers: t('carriedBy', { shipList }),
    };
  });
}
