import type { Square } from '@battleship/engine';
import { LARGEST_GRID, type Puzzle } from '../puzzle/puzzle';
import type { Ship } from '../puzzle/solution';
import { directionOf, lengthOf, linesOf, squareOn, totalOf, type Axis, type Line } from './line';
import { markAt, markOf, type Known, type Mark, type Marks } from './marks';

/** The rows come first among the masks, and then the columns, with an empty one between them. */
const FIRST_COLUMN = LARGEST_GRID + 1;

export interface Change {
  readonly mark: Known;
  readonly squares: readonly Square[];
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/**
 * A puzzle with its marks, to ask questions of. The generator looks at many thousands, so each line is
 * kept as two masks, of its ships and its water, whose lowest bit is its top or left square.
 */
export class Grid {
  private knownRuns?: readonly Ship[];

  private constructor(
    readonly puzzle: Puzzle,
    readonly lines: readonly Line[],
    private readonly ships: readonly number[],
    private readonly water: readonly number[],
  ) {}

  /** The given squares are always as given, whatever the marks say. */
  static of(puzzle: Puzzle, marks: Marks = []): Grid {
    const empty = new Array<number>(2 * FIRST_COLUMN).fill(0);
    const given = puzzle.hints.map((hint) => ({ mark: markOf(hint.is), squares: [hint] }));
    const squares = puzzle.rows.flatMap((_, row) => puzzle.cols.map((_, col) => ({ row, col })));
    const marked = (mark: Known): Change => ({
      mark,
      squares: squares.filter((square) => markAt(marks, square) === mark),
    });
    const grid = new Grid(puzzle, linesOf(puzzle), empty, empty);
    return grid.with([...given, marked('ship'), marked('water')]);
  }

  /** Only unknown squares change. */
  with(changes: readonly Change[]): Grid {
    const [ships, water] = [this.ships.slice(), this.water.slice()];
    const next = new Grid(this.puzzle, this.lines, ships, water);
    for (const { mark, squares } of changes) {
      const masks = mark === 'ship' ? ships : water;
      for (const square of squares) {
        if (next.at(square) !== 'unknown') continue;
        const { row, col } = square;
        masks[row] = (masks[row] ?? 0) | (1 << col);
        masks[FIRST_COLUMN + col] = (masks[FIRST_COLUMN + col] ?? 0) | (1 << row);
      }
    }
    return next;
  }

  has({ row, col }: Square): boolean {
    return row >= 0 && col >= 0 && row < this.puzzle.rows.length && col < this.puzzle.cols.length;
  }

  /** All that lies off the grid is water. */
  at(square: Square): Mark {
    if (!this.has(square)) return 'water';
    if (((this.ships[square.row] ?? 0) >> square.col) & 1) return 'ship';
    return ((this.water[square.row] ?? 0) >> square.col) & 1 ? 'water' : 'unknown';
  }

  unknownAmong(squares: readonly Square[]): Square[] {
    return squares.filter((square) => this.at(square) === 'unknown');
  }

  mask(line: Line, mark: Mark): number {
    const at = (line.axis === 'row' ? 0 : FIRST_COLUMN) + line.index;
    const ships = this.ships[at] ?? 0;
    if (mark === 'ship') return ships;
    const water = this.water[at] ?? 0;
    return mark === 'water' ? water : ((1 << lengthOf(this.puzzle, line)) - 1) & ~ships & ~water;
  }

  /** The ships of the two lines on either side of this one. */
  shipsBeside({ axis, index }: Line): number {
    const at = (axis === 'row' ? 0 : FIRST_COLUMN) + index;
    return (at > 0 ? (this.ships[at - 1] ?? 0) : 0) | (this.ships[at + 1] ?? 0);
  }

  count(line: Line, mark: Mark): number {
    return countBits(this.mask(line, mark));
  }

  /** How many more ship squares the line's total asks for. Below zero, it has too many. */
  missing(line: Line): number {
    return totalOf(this.puzzle, line) - this.count(line, 'ship');
  }

  /** How many of the line's unknown squares are water. Below zero, it cannot reach its total. */
  spare(line: Line): number {
    return this.count(line, 'unknown') - this.missing(line);
  }

  squaresIn(line: Line, mark: Mark): Square[] {
    const squares: Square[] = [];
    for (let step = 0, rest = this.mask(line, mark); rest !== 0; step++, rest >>= 1)
      if (rest & 1) squares.push(squareOn(line, step));
    return squares;
  }

  /** In reading order. */
  squares(mark: Mark): Square[] {
    return this.along('row').flatMap((line) => this.squaresIn(line, mark));
  }

  along(axis: Axis): Line[] {
    return this.lines.filter((line) => line.axis === axis);
  }

  /** Each unbroken, straight stretch of ship squares: a ship, or a part of one. */
  get runs(): readonly Ship[] {
    return (this.knownRuns ??= this.findRuns());
  }

  private findRuns(): Ship[] {
    const runs: Ship[] = [];
    for (const line of this.lines) {
      let length = 0;
      for (let step = 0, rest = this.mask(line, 'ship'); rest !== 0; step++, rest >>= 1) {
        length = rest & 1 ? length + 1 : 0;
        if (length === 0 || rest & 2) continue;
        if (length === 1 && (line.axis === 'col' || (this.shipsBeside(line) >> step) & 1)) continue;
        const { row, col } = squareOn(line, step - length + 1);
        runs.push({ row, col, length, direction: directionOf(line) });
      }
    }
    return runs;
  }
}
