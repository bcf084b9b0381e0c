import type { Rules } from '@battleship/engine';
import { listOf, terminalText as t } from '@battleship/words';

/** Such as "Battleship (4), 2 x Cruiser (3)". */
export function fleetInWords({ fleet }: Rules): string {
  const kinds = fleet.flatMap((ship, index) => {
    const isAlike = ({ name, length }: typeof ship): boolean =>
      name === ship.name && length === ship.length;
    const count = fleet.filter(isAlike).length;
    return fleet.findIndex(isAlike) === index
      ? [t('ships', { count, ship: ship.name, length: ship.length })]
      : [];
  });
  return listOf(kinds, 'commas');
}

/** Such as "A-J". */
export const rangeOf = (labels: readonly string[]): string =>
  `${labels.at(0) ?? ''}-${labels.at(-1) ?? ''}`;
