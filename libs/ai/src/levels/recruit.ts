import {
  neighbours,
  pick,
  sameSquare,
  squareIndex,
  type Random,
  type Sector,
  type Square,
  type WeaponAim,
} from '@battleship/engine';
import type { Armoury } from '../weapons/armoury';
import { usesOver } from '../weapons/uses';
import { hasLead, inContact, worthwhileSquares } from './unresolved-hits';
import { takeInOrderOfPreference } from './preferences';
import type { Shooter } from './shooter';

const SHARE_OF_TURNS_ARMED = 0.25;

/** Fires at random until it hits, then pokes at every neighbour of a hit, even that of a wreck. */
export class Recruit implements Shooter {
  aim(sector: Sector, count: number, random: Random): Square[] {
    const open = worthwhileSquares(sector);
    const besideHits = sector.impacts
      .filter(({ result }) => result !== 'miss')
      .flatMap(({ square }) => neighbours(square, sector.size));
    const pokes = open.filter((square) => besideHits.some((other) => sameSquare(other, square)));
    return takeInOrderOfPreference(
      [pokes, inContact(sector, open), open, sector.openSquares()],
      count,
      random,
    );
  }

  /** Now and then, any weapon, aimed anyhow so long as it reaches the square that it had in mind. */
  arm(sector: Sector, { weapons }: Armoury, random: Random): WeaponAim | null {
    if (random() >= SHARE_OF_TURNS_ARMED) return null;
    const cells = this.aim(sector, 1, random).map((square) => squareIndex(square, sector.size));
    const inMind = sector.marks.map((_, cell) => cells.includes(cell));
    return pick(random, usesOver(pick(random, weapons).weapon, sector.size, inMind)).aim;
  }

  rate(sector: Sector): number {
    return hasLead(sector) ? 1 : 0;
  }
}
