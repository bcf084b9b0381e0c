import {
  pick,
  squareIndex,
  type Random,
  type Sector,
  type Square,
  type WeaponAim,
} from '@battleship/engine';
import type { Armoury } from '../weapons/armoury';
import { bestUse, usesOver } from '../weapons/uses';
import { hasLead, inContact, worthwhileSquares, unresolvedHits } from './unresolved-hits';
import { takeInOrderOfPreference } from './preferences';
import type { Shooter } from './shooter';

const STEPS: readonly Square[] = [
  { row: -1, col: 0 },
  { row: 1, col: 0 },
  { row: 0, col: -1 },
  { row: 0, col: 1 },
];

/** Hunts on the parity of the smallest ship afloat, then follows the line of its hits. */
export class Officer implements Shooter {
  aim(sector: Sector, count: number, random: Random): Square[] {
    const open = worthwhileSquares(sector);
    const sounded = inContact(sector, open);
    const first = sector.impacts[0]?.square ?? pick(random, sounded.length > 0 ? sounded : open);
    const opening = sector.impacts.length === 0 ? [first] : [];
    const damaged = new Set(
      unresolvedHits(sector).map((square) => squareIndex(square, sector.size)),
    );
    const isUnresolved = (square: Square): boolean =>
      sector.markAt(square) === 'hit' && damaged.has(squareIndex(square, sector.size));
    const leadsInto = (length: number): Square[] =>
      open.filter(({ row, col }) =>
        STEPS.some((step) =>
          [1, length].every((far) =>
            isUnresolved({ row: row + step.row * far, col: col + step.col * far }),
          ),
        ),
      );
    const hunting = lattice(sector, open, first);
    return takeInOrderOfPreference(
      [
        opening,
        leadsInto(2),
        leadsInto(1),
        inContact(sector, hunting),
        sounded,
        hunting,
        open,
        sector.openSquares(),
      ],
      count,
      random,
    );
  }

  /** With nothing to follow up, the strike that reaches most squares. Sonar comes after the last. */
  arm(sector: Sector, { weapons }: Armoury, random: Random): WeaponAim | null {
    if (hasLead(sector)) return null;
    const open = new Set(
      worthwhileSquares(sector).map((square) => squareIndex(square, sector.size)),
    );
    const isOpen = sector.marks.map((_, cell) => open.has(cell));
    const strikes = weapons.filter(({ weapon }) => weapon !== 'sonar');
    const uses = (strikes.length > 0 ? strikes : weapons).flatMap(({ weapon }) =>
      usesOver(weapon, sector.size, isOpen),
    );
    const best = bestUse(uses, ({ cells }) => cells.length, random);
    return best && best.score > 1 ? best.aim : null;
  }

  rate(sector: Sector): number {
    return hasLead(sector) ? 1 : 0;
  }
}

/**
 * A ship of length n cannot hide between diagonals that lie n apart. These pass through the first
 * shot, which is random, so a rival cannot know them beforehand.
 */
function lattice(sector: Sector, open: readonly Square[], first: Square): readonly Square[] {
  const spacing = Math.min(
    ...sector.ships.filter((ship) => !ship.isSunk).map((ship) => ship.length),
  );
  return open.filter(({ row, col }) => (row + col - first.row - first.col) % spacing === 0);
}
