import { Sector, type Layout, type Random, type Rules } from '@battleship/engine';
import type { Shooter } from '../levels/shooter';

/**
 * The shots that a shooter needs to sink this layout, seeing only their results. Under `salvo` it
 * fires one for each ship of the fleet at a time, and those after the last sinking are not counted.
 */
export function shotsToClear(
  shooter: Pick<Shooter, 'aim'>,
  rules: Rules,
  layout: Layout,
  random: Random,
): number {
  const guns = rules.turn === 'salvo' ? rules.fleet.length : 1;
  let known = Sector.empty(rules);
  let real = known.withLayout(layout);
  for (;;) {
    const squares = shooter.aim(known, Math.min(guns, known.openCount), random);
    for (const square of squares) {
      const impact = real.resolve(square);
      real = real.withImpact(impact);
      known = known.withImpact(impact);
      if (known.shipsAfloat === 0) return known.impacts.length;
    }
    known = known.withFreeWater(squares.length);
  }
}
