import type { Direction } from '@battleship/engine';
import { LARGEST_GRID } from '../puzzle/puzzle';
import type { Ship } from '../puzzle/solution';
import { besideOf, countOf, firstOf, spanOf } from './bits';
import { add, at, copyOfLines, setStarts, startsIn, type Lines } from './lines';

/** A place for a ship. Its `kind` is an index into the board's `lengths`. */
export interface Berth {
  readonly direction: Direction;
  readonly kind: number;
  readonly line: number;
  readonly start: number;
}

const EVERY_LINE = spanOf(0, LARGEST_GRID);

interface Placed {
  readonly berth: Berth;
  readonly before: Placed | null;
}

/** A puzzle part of the way to a solution. It keeps its rows and its columns in step. */
export class Board {
  /** Whether what is marked breaks a rule. */
  isBroken = false;
  /** Grows with every mark, to tell when reasoning has come to rest. */
  changes = 0;

  constructor(
    readonly rows: Lines,
    readonly cols: Lines,
    /** The lengths in the fleet, each once, longest first. */
    readonly lengths: readonly number[],
    /** How many ships of each length are still to be placed. */
    readonly unplaced: number[],
    private placed: Placed | null = null,
  ) {}

  copy(): Board {
    const { rows, cols, lengths, unplaced, placed } = this;
    return new Board(copyOfLines(rows), copyOfLines(cols), lengths, unplaced.slice(), placed);
  }

  /** The kind of the longest ship that is still to be placed, or -1 if none is. */
  longestKind(): number {
    return this.unplaced.findIndex((ships) => ships > 0);
  }

  unplacedSingles(): number {
    return at(this.unplaced, this.lengths.indexOf(1));
  }

  along(direction: Direction): Lines {
    return direction === 'across' ? this.rows : this.cols;
  }

  crossing(lines: Lines): Lines {
    return lines === this.rows ? this.cols : this.rows;
  }

  markWater(lines: Lines, line: number, squares: number): void {
    if (at(lines.loose, line) & squares) this.isBroken = true;
    const fresh = at(lines.unknown, line) & squares;
    if (fresh === 0) return;
    this.noteChange(lines, line, fresh);
    lines.unknown[line] = at(lines.unknown, line) ^ fresh;
    const { unknown } = this.crossing(lines);
    for (let rest = fresh; rest; rest &= rest - 1) {
      const square = firstOf(rest);
      unknown[square] = at(unknown, square) ^ (1 << line);
    }
  }

  /** Their corners become water, since no ship bends or touches another. */
  markShip(lines: Lines, line: number, squares: number): void {
    const fresh = squares & ~at(lines.loose, line);
    if (fresh & ~at(lines.unknown, line)) this.isBroken = true;
    if (fresh === 0 || this.isBroken) return;
    this.noteChange(lines, line, fresh);
    take(lines, line, fresh);
    const crossing = this.crossing(lines);
    for (let rest = fresh; rest; rest &= rest - 1) take(crossing, firstOf(rest), 1 << line);
    this.markWater(lines, line - 1, besideOf(fresh));
    this.markWater(lines, line + 1, besideOf(fresh));
  }

  place(berth: Berth): void {
    const { direction, kind, line, start } = berth;
    const lines = this.along(direction);
    const span = spanOf(start, at(this.lengths, kind));
    this.markShip(lines, line, span);
    this.markWater(lines, line, besideOf(span) & ~span);
    this.markWater(lines, line - 1, span);
    this.markWater(lines, line + 1, span);
    lines.loose[line] = at(lines.loose, line) & ~span;
    const { loose } = this.crossing(lines);
    for (let rest = span; rest; rest &= rest - 1) {
      const square = firstOf(rest);
      loose[square] = at(loose, square) & ~(1 << line);
    }
    add(this.unplaced, kind, -1);
    this.placed = { berth, before: this.placed };
    this.noteChange(lines, line, span);
    if (at(this.unplaced, kind) === 0) this.rows.changed = this.cols.changed = EVERY_LINE;
  }

  forbid({ direction, kind, line, start }: Berth): void {
    const lines = this.along(direction);
    setStarts(lines, kind, line, startsIn(lines, kind, line) & ~(1 << start));
    lines.changed |= 1 << line;
  }

  shipIn({ direction, kind, line, start }: Berth): Ship {
    const [row, col] = direction === 'across' ? [line, start] : [start, line];
    return { row, col, direction, length: at(this.lengths, kind) };
  }

  /** Those placed so far, longest first and then in reading order. */
  ships(): Ship[] {
    const ships: Ship[] = [];
    for (let each = this.placed; each; each = each.before) ships.push(this.shipIn(each.berth));
    return ships.sort((a, b) => b.length - a.length || a.row - b.row || a.col - b.col);
  }

  private noteChange(lines: Lines, line: number, squares: number): void {
    this.changes++;
    lines.changed |= 1 << line;
    this.crossing(lines).changed |= squares;
  }
}

function take({ unknown, loose, wanted }: Lines, line: number, squares: number): void {
  unknown[line] = at(unknown, line) ^ squares;
  loose[line] = at(loose, line) | squares;
  add(wanted, line, -countOf(squares));
}
