import type { Sector } from '@battleship/engine';
import { readClues, type Clues } from './clues';
import { countExactly } from './count-exactly';
import { chancesOf, estimate } from './estimate';
import { explain, type Explanations } from './explanations';
import { NO_HABIT } from './habit';
import { isCrowded, roughChances } from './rough-chances';

export interface Chances {
  /** In reading order, the chance that a shot would hit: 0 where the square is not open. */
  readonly bySquare: readonly number[];
  /** Otherwise there were too many layouts to count, and these are estimates. */
  readonly areExact: boolean;
}

const EXPLAINING_EFFORT = 6000;
/** Enough for three hidden ships on 10 x 10, or for two and a damaged one. */
const COUNTING_EFFORT = 600;
/** What a sample leaves out is not impossible, so this share goes by the rough chances. */
const DOUBT_IN_A_SAMPLE = 0.02;

function approximate(clues: Clues, { found, areAll }: Explanations): Float64Array {
  const odds = estimate(clues, found, NO_HABIT);
  const chances = chancesOf(odds);
  if (odds.weight === 0 || chances.some((chance) => chance > 1.02)) return roughChances(clues);
  if (areAll) return chances;
  return roughChances(clues).map(
    (rough, cell) => DOUBT_IN_A_SAMPLE * rough + (1 - DOUBT_IN_A_SAMPLE) * (chances[cell] ?? 0),
  );
}

/**
 * Chances over all the layouts that fit what an onlooker knows, taken as equally likely. They are
 * counted if that takes no more than `countingEffort` steps of `countExactly`.
 */
export function chancesIn(sector: Sector, countingEffort = COUNTING_EFFORT): Chances {
  const clues = readClues(sector);
  const explanations = explain(clues, EXPLAINING_EFFORT);
  const counted = explanations.areAll
    ? countExactly(clues, explanations.found, countingEffort)
    : null;
  const chances =
    counted ?? (isCrowded(sector.rules) ? roughChances(clues) : approximate(clues, explanations));
  return {
    bySquare: clues.isOpen.map((isOpen, cell) => (isOpen ? Math.min(1, chances[cell] ?? 0) : 0)),
    areExact: counted !== null,
  };
}
