import { LARGEST_GRID } from '../puzzle/puzzle';
import { besideOf, countOf, firstOf, spanOf } from './bits';
import type { Board } from './board';
import { add, at, dueIn, duesOf, startsIn } from './lines';

/** Measured: with more, the sweep's dead ends cost more than the reasoning that would avoid them. */
const MOST_REMAINDERS = 10_000;

/** Whether so little is left that `sweep` is quick, and its memory small. */
export function isNearlyDone({ cols, unplaced }: Board): boolean {
  let remainders = 1;
  for (let col = 0; col < cols.wanted.length; col++) remainders *= dueIn(cols, col) + 1;
  for (const ships of unplaced) remainders *= ships + 1;
  return remainders <= MOST_REMAINDERS;
}

/**
 * Counts the ways to finish a narrowed board, up to the limit or somewhat past it. It goes in reading
 * order with no reasoning, and remembers each count from a row down, since many ways meet there.
 */
export function sweep(board: Board, limit: number): number {
  return new Sweep(board, limit).fromRow(0, 0);
}

class Sweep {
  private readonly height: number;
  private readonly rowsDue: number[];
  /** How many ships of each kind are unplaced, and then what each column is due. */
  private readonly left: number[];
  /** `left` as one number, with a digit for each entry, and what each digit is worth. */
  private remainder = 0;
  private readonly worth: number[] = [];
  /** The columns that are still due something. */
  private liveCols = 0;
  /** The squares of each row that ships placed down the grid have taken. */
  private readonly crossed: number[];
  /** For each kind and row, the columns in which a ship can begin and run down. */
  private readonly downStarts: number[];
  /** The columns with an open square in each row or below it. */
  private readonly openBelow: number[];
  private readonly counts = new Map<number, number>();

  constructor(
    private readonly board: Board,
    private readonly limit: number,
  ) {
    const { rows, cols, unplaced } = board;
    this.height = rows.wanted.length;
    this.rowsDue = duesOf(rows);
    this.left = [...unplaced, ...duesOf(cols)];
    let worth = 1;
    for (const [index, left] of this.left.entries()) {
      this.worth.push(worth);
      this.remainder += worth * left;
      worth *= left + 1;
      if (left > 0 && index >= unplaced.length) this.liveCols |= 1 << (index - unplaced.length);
    }
    this.crossed = rows.wanted.map(() => 0);
    this.downStarts = rows.starts.map(() => 0);
    for (const kind of unplaced.keys()) {
      for (let col = 0; col < cols.wanted.length; col++) {
        for (let rest = startsIn(cols, kind, col); rest; rest &= rest - 1)
          add(this.downStarts, kind * this.height + firstOf(rest), 1 << col);
      }
    }
    this.openBelow = rows.wanted.map(() => 0);
    for (let row = this.height - 1; row >= 0; row--)
      this.openBelow[row] =
        at(this.openBelow, row + 1) | at(rows.unknown, row) | at(rows.loose, row);
  }

  /** The ways to fill this row and all below it, given the ships' squares in the row above. */
  fromRow(row: number, above: number): number {
    if (row === this.height) return 1;
    const crossed = at(this.crossed, row);
    const taken = above | crossed;
    const open = this.liveCols & ~(taken | besideOf(taken));
    if (at(this.rowsDue, row) === 0) return this.inRow(row, open, crossed);
    if (this.liveCols & ~at(this.openBelow, row)) return 0;
    // The key would have to say how far down these ships reach.
    if (crossed) return this.inRow(row, open, crossed);

    const key = (this.remainder * LARGEST_GRID + row) * 2 ** LARGEST_GRID + open;
    const count = this.counts.get(key) ?? this.inRow(row, open, 0);
    this.counts.set(key, count);
    return count;
  }

  /** The same, part of the way along: the next ship begins in an `open` square. */
  private inRow(row: number, open: number, filled: number): number {
    const due = at(this.rowsDue, row);
    if (due === 0)
      return at(this.board.rows.loose, row) & ~filled ? 0 : this.fromRow(row + 1, filled);
    if (countOf(open) < due) return 0;
    let count = 0;
    for (let kind = 0; kind < this.board.lengths.length; kind++) {
      if (at(this.left, kind) === 0) continue;
      this.change(kind, -1);
      count += this.across(kind, row, open, filled) + this.down(kind, row, open, filled);
      this.change(kind, 1);
    }
    return count;
  }

  private across(kind: number, row: number, open: number, filled: number): number {
    const length = at(this.board.lengths, kind);
    if (length > at(this.rowsDue, row)) return 0;
    const starts = startsIn(this.board.rows, kind, row) & open;
    let count = 0;
    add(this.rowsDue, row, -length);
    for (let rest = starts; rest && count < this.limit; rest &= rest - 1) {
      const start = firstOf(rest);
      const end = start + length;
      const span = spanOf(start, length);
      if (span & ~open) continue;
      for (let col = start; col < end; col++) this.changeCol(col, -1);
      count += this.inRow(row, open & ~spanOf(0, end + 1), filled | span);
      for (let col = start; col < end; col++) this.changeCol(col, 1);
    }
    add(this.rowsDue, row, length);
    return count;
  }

  private down(kind: number, row: number, open: number, filled: number): number {
    const starts = at(this.downStarts, kind * this.height + row) & open;
    if (starts === 0) return 0;
    const length = at(this.board.lengths, kind);
    const end = row + length;
    for (let each = row; each < end; each++) if (at(this.rowsDue, each) === 0) return 0;
    let count = 0;
    for (let each = row; each < end; each++) add(this.rowsDue, each, -1);
    for (let rest = starts; rest && count < this.limit; rest &= rest - 1) {
      const col = firstOf(rest);
      if (at(this.left, this.board.lengths.length + col) < length) continue;
      this.changeCol(col, -length);
      for (let each = row; each < end; each++) add(this.crossed, each, 1 << col);
      count += this.inRow(row, open & ~spanOf(0, col + 2), filled | (1 << col));
      for (let each = row; each < end; each++) add(this.crossed, each, -(1 << col));
      this.changeCol(col, length);
    }
    for (let each = row; each < end; each++) add(this.rowsDue, each, 1);
    return count;
  }

  private change(index: number, amount: number): void {
    add(this.left, index, amount);
    this.remainder += amount * at(this.worth, index);
  }

  private changeCol(col: number, amount: number): void {
    const index = this.board.lengths.length + col;
    this.change(index, amount);
    if (at(this.left, index) === 0) this.liveCols &= ~(1 << col);
    else this.liveCols |= 1 << col;
  }
}
