import { neighbours, sameSquare, type Random, type Sector, type Square } from '@battleship/engine';
import { worthwhileSquares, unresolvedHits } from './unresolved-hits';
import { takeInOrderOfPreference } from './preferences';
import type { Shooter } from './shooter';

/** Fires at random until it hits, then pokes at every neighbour of a hit, even that of a wreck. */
export class Recruit implements Shooter {
  aim(sector: Sector, count: number, random: Random): Square[] {
    const open = worthwhileSquares(sector);
    const besideHits = sector.impacts
      .filter(({ result }) => result !== 'miss')
      .flatMap(({ square }) => neighbours(square, sector.size));
    const pokes = open.filter((square) => besideHits.some((other) => sameSquare(other, square)));
    return takeInOrderOfPreference([pokes, open, sector.openSquares()], count, random);
  }

  rate(sector: Sector): number {
    return unresolvedHits(sector).length > 0 ? 1 : 0;
  }
}
