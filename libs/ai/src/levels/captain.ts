import {
  squareAt,
  type Random,
  type Sector,
  type Square,
  type WeaponAim,
} from '@battleship/engine';
import { readClues } from '../odds/clues';
import { countPlacements, hasDamagedShip } from '../odds/count-placements';
import { highest, ranked } from '../planning/ranking';
import type { Armoury } from '../weapons/armoury';
import { bestUse, usesOver, type Use } from '../weapons/uses';
import type { Shooter } from './shooter';

/** A weapon must reach this many times the placements that the best square does. */
const WORTH_A_WEAPON = 2.5;

/** Counts the placements of each ship that fit, and fires where most of them cross. */
export class Captain implements Shooter {
  aim(sector: Sector, count: number, random: Random): Square[] {
    const clues = readClues(sector);
    return ranked(countPlacements(clues), clues.isOpen, random)
      .slice(0, count)
      .map((cell) => squareAt(cell, sector.size));
  }

  /** The strike that most placements cross or, with none worth making and no lead, sonar. */
  arm(sector: Sector, { weapons }: Armoury, random: Random): WeaponAim | null {
    const clues = readClues(sector);
    const counts = countPlacements(clues);
    const bar = WORTH_A_WEAPON * highest(counts, clues.isOpen);
    const countUnder = ({ cells }: Use): number =>
      cells.reduce((sum, cell) => sum + (counts[cell] ?? 0), 0);
    const uses = weapons
      .flatMap(({ weapon }) => usesOver(weapon, sector.size, clues.isOpen))
      .filter((use) => countUnder(use) >= bar);
    const isFollowing = hasDamagedShip(clues) || clues.contacts.length > 0;
    // A torpedo would stop at the damaged ship, where a plain shot does as much.
    const strikes = uses.filter(
      ({ aim: { weapon } }) => weapon !== 'sonar' && !(isFollowing && weapon === 'torpedo'),
    );
    if (strikes.length > 0 || isFollowing) return bestUse(strikes, countUnder, random)?.aim ?? null;
    // Sonar tells most where its answer is most in doubt: where about one ship square is expected.
    const doubtUnder = (use: Use): number => countUnder(use) * Math.exp(-countUnder(use));
    return bestUse(uses, doubtUnder, random)?.aim ?? null;
  }

  rate(sector: Sector): number {
    const clues = readClues(sector);
    return highest(countPlacements(clues), clues.isOpen);
  }
}
