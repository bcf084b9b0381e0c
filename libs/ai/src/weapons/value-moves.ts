import type { Sector, Weapon, WeaponAim } from '@battleship/engine';
import { chancesIn, whereaboutsIn, type Chances } from '../odds/chances';
import { usesOver } from './uses';
import { Valuer, type Prospect } from './worth';

export interface ValuedUse extends Prospect {
  readonly aim: WeaponAim;
}

export interface MoveValues {
  /** In reading order, the worth of a plain shot: 0 where it could not hit. */
  readonly shots: readonly number[];
  /** Every use that the rules would allow, even those that reach only water which sonar has cleared. */
  readonly uses: readonly ValuedUse[];
}

/** What each move at this sector may be expected to do, over all the layouts that fit. */
export function valueMoves(
  sector: Sector,
  weapons: readonly Weapon[],
  { bySquare }: Chances = chancesIn(sector),
): MoveValues {
  const valuer = new Valuer(whereaboutsIn(sector), bySquare, sector.rules.turn);
  const isOpen = sector.marks.map((mark) => mark === 'open');
  const mayHit = (cell: number): boolean => (bySquare[cell] ?? 0) > 0;
  return {
    shots: bySquare.map((_, cell) => (mayHit(cell) ? valuer.strike([cell]).worth : 0)),
    uses: weapons
      .flatMap((weapon) => usesOver(weapon, sector.size, isOpen))
      .map(({ aim, cells }) => ({ aim, ...valuer.use(aim.weapon, cells.filter(mayHit)) })),
  };
}
