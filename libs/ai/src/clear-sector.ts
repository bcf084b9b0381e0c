import { Sector, type Layout, type Random, type Rules } from '@battleship/engine';
import type { Shooter } from './shooter';

/** The shots that a shooter needs to sink this layout, one at a time, seeing only their results. */
export function shotsToClear(
  shooter: Shooter,
  rules: Rules,
  layout: Layout,
  random: Random,
): number {
  let known = Sector.empty(rules);
  let real = known.withLayout(layout);
  while (known.shipsAfloat > 0) {
    for (const square of shooter.aim(known, 1, random)) {
      const impact = real.resolve(square);
      real = real.withImpact(impact);
      known = known.withImpact(impact).withFreeWater(1);
    }
  }
  return known.impacts.length;
}
