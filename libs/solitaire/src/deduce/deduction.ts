import type { Direction, Square } from '@battleship/engine';
import type { Change, Grid } from '../marks/grid';
import type { Line } from '../marks/line';
import type { Known } from '../marks/marks';
import type { Piece } from '../puzzle/puzzle';
import type { Ship } from '../puzzle/solution';

export type End = Exclude<Piece, 'water' | 'single' | 'middle'>;

/** Some unknown squares that must all be ship, or all water, and why. */
export interface Step<Why extends Reason = Reason> extends Change {
  readonly reason: Why;
}

/**
 * Finds every step of one kind. A rule must be sound: what it settles holds in each solution that fits
 * the marks. It must also lose nothing by more right marks: a square that it settles now is still
 * settled later, by it or by a rule no harder. So a puzzle's level is the same in any order of play.
 */
export type Rule<Why extends Reason = Reason> = (grid: Grid) => Step<Why>[];

interface Reasons {
  'line-met': { line: Line; total: number };
  'line-needs-all': { line: Line; total: number; missing: number };
  'given-end': { given: Square; is: End };
  'round-given': { given: Square; is: End | 'single' };
  /** `water` is null where the grid's edge is in the way. `direction` is how the ship does lie. */
  'middle-blocked': { middle: Square; water: Square | null; direction: Direction };
  corners: { ships: readonly Square[] };
  'full-length': { run: Ship };
  'middle-total': { middle: Square; line: Line; total: number; needed: number };
  'must-grow': { run: Ship };
  'too-long': { runs: readonly Ship[]; length: number; longest: number };
  /** There are as many berths as ships of that length. */
  'only-berths': { length: number; berths: readonly Ship[] };
  /** One ship of that length is left, and has a few berths. */
  'every-berth': { length: number; berths: readonly Ship[] };
  'starves-line': { line: Line; corners: readonly Square[]; missing: number; left: number };
  'nothing-fits': { lengths: readonly number[] };
  supposition: { supposed: Known; chain: readonly Step<Link>[]; contradiction: Contradiction };
}

interface Contradictions {
  'line-over': { line: Line; total: number; ships: number };
  'line-short': { line: Line; total: number; most: number };
  'middle-stuck': { middle: Square };
  /** `taken` are the found ships that are at least as long as the run. */
  'run-too-long': { run: Ship; taken: readonly Ship[] };
  /** `count` is how many ships of that length the fleet has. */
  'ship-too-many': { length: number; count: number; ships: readonly Ship[] };
  /** The `places` are those of the found ships of that length, and the berths of the rest. */
  'no-berth': { length: number; count: number; places: readonly Ship[] };
}

type Coded<Table, Code extends keyof Table> = {
  [Each in Code]: { readonly code: Each } & Readonly<Table[Each]>;
}[Code];

export type Reason<Code extends keyof Reasons = keyof Reasons> = Coded<Reasons, Code>;

/** The reasons that may lead from a supposition to its contradiction. */
export type Link = Reason<
  'corners' | 'line-met' | 'line-needs-all' | 'middle-blocked' | 'only-berths'
>;

/** A rule of the puzzle that some marks break, or can no longer keep. */
export type Contradiction = Coded<Contradictions, keyof Contradictions>;

/** The step that marks those of the squares that are unknown, if any is. */
export function settle<Why extends Reason>(
  grid: Grid,
  among: readonly Square[],
  mark: Known,
  reason: Why,
): Step<Why>[] {
  const squares = grid.unknownAmong(among);
  return squares.length > 0 ? [{ mark, squares, reason }] : [];
}
