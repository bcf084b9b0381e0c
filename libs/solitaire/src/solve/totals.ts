import type { Board } from './board';
import { add, at, duesOf, sumOf } from './lines';

/** A set of numbers of ships is kept as the bits of one number. */
const MOST_SHIPS = 30;
const ANY_NUMBER = -1;
/** Bounds both memory and the time of a whole search's checks. */
const MOST_KEPT = 50_000;

/**
 * Asks whether the fleet can make up the totals at all, wherever in its lines each ship lies. A ship
 * adds its length to one row, or 1 to each of so many rows; and those that lie along no row lie along
 * a column. It sees at once that, say, ships of 2 cannot make an odd sum, which a search never would.
 */
export class TotalsCheck {
  private readonly known = new Map<string, number>();

  constructor(private readonly lengths: readonly number[]) {}

  allows(board: Board): boolean {
    const ships = sumOf(board.unplaced);
    // Single squares make up any total, so with more than a few the check would only cost time.
    if (ships > MOST_SHIPS || board.unplacedSingles() > ships / 10) return true;
    const across = this.numbersAlong(duesOf(board.rows), 0, board.unplaced.slice());
    const down = this.numbersAlong(duesOf(board.cols), 0, board.unplaced.slice());
    for (let number = 0; number <= ships; number++)
      if ((across >> number) & (down >> (ships - number)) & 1) return true;
    return false;
  }

  /** Bit n is set if the ships can make up the dues from this line on, with n of them along a line. */
  private numbersAlong(dues: number[], line: number, unplaced: number[]): number {
    if (line === dues.length) return 1;
    if (at(dues, line) === 0) return this.numbersAlong(dues, line + 1, unplaced);
    const key = String.fromCharCode(...unplaced, ...dues.slice(line));
    let numbers = this.known.get(key);
    if (numbers !== undefined) return numbers;
    if (this.known.size >= MOST_KEPT) return ANY_NUMBER;

    numbers = 0;
    for (const [kind, length] of this.lengths.entries()) {
      if (at(unplaced, kind) === 0) continue;
      add(unplaced, kind, -1);
      numbers |= this.afterTaking(dues, line, unplaced, 1, length) << 1;
      numbers |= this.afterTaking(dues, line, unplaced, length, 1);
      add(unplaced, kind, 1);
    }
    this.known.set(key, numbers);
    return numbers;
  }

  private afterTaking(
    dues: number[],
    first: number,
    unplaced: number[],
    lines: number,
    squares: number,
  ): number {
    const end = first + lines;
    for (let line = first; line < end; line++) if (at(dues, line) < squares) return 0;
    for (let line = first; line < end; line++) add(dues, line, -squares);
    const numbers = this.numbersAlong(dues, first, unplaced);
    for (let line = first; line < end; line++) add(dues, line, squares);
    return numbers;
  }
}
