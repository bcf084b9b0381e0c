import { squareIndex, type Sector, type Square } from '@battleship/engine';
import { readClues, type Clues } from './clues';
import { countExactly } from './count-exactly';
import { placementsBySpot } from './count-placements';
import { chancesOf, estimate, MOST_CONTACTS } from './estimate';
import { explain, type Explanations } from './explanations';
import { NO_HABIT } from './habit';
import { isCrowded, roughChances } from './rough-chances';
import { Whereabouts } from './whereabouts';

export interface Chances {
  /** In reading order, the chance that a shot would hit: 0 where the square is known, or sonar found it clear. */
  readonly bySquare: readonly number[];
  /** Otherwise there were too many layouts to count, and these are estimates. */
  readonly areExact: boolean;
}

const EXPLAINING_EFFORT = 6000;
/** Enough for three hidden ships on 10 x 10, or for two and a damaged one. */
const COUNTING_EFFORT = 600;
/** What a sample leaves out is not impossible, so this share goes by the rough chances. */
const DOUBT_IN_A_SAMPLE = 0.02;

function canEstimate({ rules }: Sector, { contacts }: Clues): boolean {
  return !isCrowded(rules) && contacts.length <= MOST_CONTACTS;
}

function approximate(clues: Clues, { found, areAll }: Explanations): Float64Array {
  const odds = estimate(clues, found, NO_HABIT);
  const chances = chancesOf(odds);
  // A narrow contact makes its squares all but certain, so a small error takes them past 1.
  const overshoots = (chance: number, cell: number): boolean =>
    chance > 1.02 && !clues.contacts.some((cells) => cells.includes(cell));
  if (odds.weight === 0 || chances.some(overshoots)) return roughChances(clues);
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
    counted?.chances ??
    (canEstimate(sector, clues) ? approximate(clues, explanations) : roughChances(clues));
  return {
    bySquare: clues.isOpen.map((isOpen, cell) => (isOpen ? Math.min(1, chances[cell] ?? 0) : 0)),
    areExact: counted !== null,
  };
}

/** Where each ship may lie, over the same layouts as `chancesIn`. It is always an estimate. */
export function whereaboutsIn(sector: Sector, effort = EXPLAINING_EFFORT): Whereabouts {
  const clues = readClues(sector);
  const odds = canEstimate(sector, clues)
    ? estimate(clues, explain(clues, effort).found, NO_HABIT)
    : null;
  return new Whereabouts(clues, odds?.weight ? odds.bySpot : placementsBySpot(clues));
}

/** The chance that any of these squares is open and holds a ship, as a torpedo or sonar would find. */
export function chanceOfShipIn(
  sector: Sector,
  squares: readonly Square[],
  countingEffort = COUNTING_EFFORT,
): { readonly chance: number; readonly isExact: boolean } {
  const clues = readClues(sector);
  const cells = squares
    .map((square) => squareIndex(square, sector.size))
    .filter((cell) => clues.isOpen[cell]);
  const { found, areAll } = explain(clues, EXPLAINING_EFFORT);
  const all = areAll ? countExactly(clues, found, countingEffort) : null;
  const empty = all && countExactly(clues, found, countingEffort, cells);
  return all && empty
    ? { chance: Math.max(0, 1 - empty.layouts / all.layouts), isExact: true }
    : { chance: whereaboutsIn(sector).chanceOfAny(cells), isExact: false };
}
