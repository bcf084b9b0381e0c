import { squareAt, type Random, type Sector, type Square } from '@battleship/engine';
import { readClues } from '../odds/clues';
import { countPlacements } from '../odds/count-placements';
import { highest, ranked } from './ranking';
import type { Shooter } from './shooter';

/** Counts the placements of each ship that fit, and fires where most of them cross. */
export class Captain implements Shooter {
  aim(sector: Sector, count: number, random: Random): Square[] {
    const clues = readClues(sector);
    return ranked(countPlacements(clues), clues.isOpen, random)
      .slice(0, count)
      .map((cell) => squareAt(cell, sector.size));
  }

  rate(sector: Sector): number {
    const clues = readClues(sector);
    return highest(countPlacements(clues), clues.isOpen);
  }
}
