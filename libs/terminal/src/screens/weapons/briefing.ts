import { USES, WEAPONS, type Chart, type Rules } from '@battleship/engine';
import { listOf, shipName, terminalWeaponText as t } from '@battleship/words';
import type { View } from '../../display/display';
import { inColumns } from '../../draw/flow';
import { toned, widthOf, type Piece } from '../../draw/line';
import { panel } from '../panel';
import { exampleAim } from './typed-aim';

/** The page that follows the briefing where ships carry weapons. */
export function weaponsBriefing({ fleet }: Rules, chart: Chart, keys: () => string[]): View {
  const body = (room: number): Piece[] => {
    const column = Math.max(...WEAPONS.map((weapon) => widthOf(exampleAim(weapon, chart)))) + 2;
    const entries = WEAPONS.flatMap((weapon): Piece[] => {
      const ships = fleet
        .filter((ship) => ship.weapon === weapon)
        .map(({ name }) => shipName(name));
      if (ships.length === 0) return [];
      const uses = USES[weapon] * ships.length;
      const carried = t('carried', { uses, ships: listOf([...new Set(ships)], 'commas') });
      const heading = [toned('heading', exampleAim(weapon, chart)), toned('quiet', carried)];
      return ['', ...inColumns(heading, [column], room), t(`does.${weapon}`)];
    });
    return [t('intro'), t('typing'), ...entries];
  };
  return (glyphs, width) => panel(glyphs, width, t('title'), body, keys());
}
