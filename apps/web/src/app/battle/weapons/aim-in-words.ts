import type { Chart, Sector, WeaponAim } from '@battleship/engine';
import { arsenalText as t, listOf } from '@battleship/words';

/** What a preview shows, for a screen reader. */
export function reachInWords(aim: WeaponAim, sector: Sector, chart: Chart): string {
  const open = sector.openInReach(aim).map((square) => chart.label(square));
  const params = {
    weapon: aim.weapon,
    square: chart.label(aim.square),
    squares: listOf(open),
    direction: aim.direction ?? 'across',
  };
  if (open.length === 0) return t('reach.nothing', params);
  return t(`reach.${aim.weapon}`, params);
}

/** The words on Fire, such as "Barrage at C4". */
export function useInWords({ weapon, square }: WeaponAim, chart: Chart): string {
  return t(`fire.${weapon}`, { square: chart.label(square) });
}
