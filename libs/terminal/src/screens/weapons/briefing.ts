import { USES, WEAPONS, type Chart, type Rules } from '@battleship/engine';
import { listOf, shipName, terminalWeaponText as t } from '@battleship/words';
import type { View } from '../../display/display';
import { fitted, line, toned, type Line } from '../../draw/line';
import { inside, panel, paragraph } from '../panel';
import { exampleAim } from './typed-aim';

const EXAMPLES = 16;

/** The page that follows the briefing where ships carry weapons. */
export function weaponsBriefing({ fleet }: Rules, chart: Chart, keys: readonly string[]): View {
  return (glyphs, width) => {
    const room = inside(width);
    const entries = WEAPONS.flatMap((weapon): Line[][] => {
      const ships = fleet
        .filter((ship) => ship.weapon === weapon)
        .map(({ name }) => shipName(name));
      if (ships.length === 0) return [];
      const uses = USES[weapon] * ships.length;
      const carried = t('carried', { uses, ships: listOf([...new Set(ships)], 'commas') });
      const example = fitted(toned('heading', exampleAim(weapon, chart)), EXAMPLES);
      return [[line(example, toned('quiet', carried)), ...paragraph(t(`does.${weapon}`), room)]];
    });
    const blocks = [[...paragraph(t('intro'), room), ...paragraph(t('typing'), room)], ...entries];
    return [blocks.flatMap((lines) => [line(), ...lines]).slice(1), blocks.flat()].map((body) =>
      panel(glyphs, width, t('title'), body, keys),
    );
  };
}
