import { DIRECTIONS, type Square } from '@battleship/engine';
import type { Piece, Puzzle } from '../puzzle/puzzle';
import { pieceOfShip, squaresOfShip, type Ship } from '../puzzle/solution';
import { cornersOf, covers, endsOf, exitsOf, inReadingOrder } from './around';
import { Grid } from './grid';
import { lineThrough, totalOf, type Line } from './line';
import { givenAt, type Marks } from './marks';

/** How to draw a ship square. It is `unsure` while the marks leave open whether its ship ends there. */
export type Shape = Exclude<Piece, 'water'> | 'unsure';

export interface LineProgress {
  readonly ships: number;
  readonly total: number;
  readonly state: 'short' | 'met' | 'over';
  /** It is short, with too much water to be met. */
  readonly isStarved: boolean;
}

/** What a screen shows of the marks. It follows from them and the rules, and never from the solution. */
export interface Progress {
  /** Row by row, with `null` where there is no ship. */
  readonly shapes: readonly (readonly (Shape | null)[])[];
  readonly rows: readonly LineProgress[];
  readonly cols: readonly LineProgress[];
  /** Longest first. */
  readonly fleet: readonly { readonly length: number; readonly isFound: boolean }[];
  /** Ship squares that touch at a corner, belie a given piece, or make a ship that the fleet lacks. */
  readonly clashes: readonly Square[];
  readonly isSolved: boolean;
}

export function progressOf(puzzle: Puzzle, marks: Marks): Progress {
  const grid = Grid.of(puzzle, marks);
  const lengths = puzzle.fleet.toSorted((a, b) => b - a);
  const touching = touchingSquares(grid);
  const apart = grid.runs.filter((run) => !touching.some((square) => covers(run, square)));
  const whole = apart.filter(
    (run) => exitsOf(run).every((exit) => stopsAt(grid, run, exit)) && fitsGivens(puzzle, run),
  );
  const found = (length: number): number => whole.filter((run) => run.length === length).length;
  const isSurplus = (run: Ship): boolean =>
    run.length > (lengths[0] ?? 0) ||
    (whole.includes(run) && found(run.length) > lengths.filter((n) => n === run.length).length);
  const wrong = apart.filter((run) => isSurplus(run) || beliesGivens(grid, run));

  return {
    shapes: shapesOf(grid, apart),
    rows: grid.along('row').map((line) => lineProgress(grid, line)),
    cols: grid.along('col').map((line) => lineProgress(grid, line)),
    fleet: lengths.map((length, at) => ({
      length,
      isFound: at - lengths.indexOf(length) < found(length),
    })),
    clashes: inReadingOrder([...touching, ...wrong.flatMap(squaresOfShip)]),
    isSolved: holdsSolution(grid),
  };
}

/** Whether the ships are all marked, and keep every rule. The water need not be marked. */
export function isSolved(puzzle: Puzzle, marks: Marks): boolean {
  return holdsSolution(Grid.of(puzzle, marks));
}

export function holdsSolution(grid: Grid): boolean {
  const { puzzle } = grid;
  const sorted = (lengths: readonly number[]): string => lengths.toSorted((a, b) => a - b).join();
  return (
    grid.lines.every((line) => grid.missing(line) === 0) &&
    touchingSquares(grid).length === 0 &&
    sorted(grid.runs.map(({ length }) => length)) === sorted(puzzle.fleet) &&
    grid.runs.every((run) => fitsGivens(puzzle, run)) &&
    puzzle.hints.every((hint) => hint.is === 'water' || grid.at(hint) === 'ship')
  );
}

function lineProgress(grid: Grid, line: Line): LineProgress {
  const missing = grid.missing(line);
  return {
    ships: grid.count(line, 'ship'),
    total: totalOf(grid.puzzle, line),
    state: missing === 0 ? 'met' : missing > 0 ? 'short' : 'over',
    isStarved: grid.spare(line) < 0,
  };
}

function touchingSquares(grid: Grid): Square[] {
  return grid
    .squares('ship')
    .filter((square) => cornersOf(square).some((corner) => grid.at(corner) === 'ship'));
}

function pieceAt(run: Ship, { row, col }: Square): Piece {
  return pieceOfShip(run, row - run.row + col - run.col);
}

function fitsGivens({ hints }: Puzzle, run: Ship): boolean {
  return hints.every((hint) => !covers(run, hint) || hint.is === pieceAt(run, hint));
}

/** Whether a given piece of the run has a ship where it must have water, or the other way round. */
function beliesGivens(grid: Grid, run: Ship): boolean {
  return grid.puzzle.hints.some((hint) => {
    if (!covers(run, hint) || hint.is === pieceAt(run, hint)) return false;
    const grown = exitsOf(run)
      .filter((exit) => grid.at(exit) !== 'water')
      .map((exit) => grownTo(run, exit));
    if (run.length === 1 && hint.is === 'middle')
      return DIRECTIONS.every(
        (way) => grown.filter(({ direction }) => direction === way).length < 2,
      );
    return !grown.some((longer) => pieceAt(longer, hint) === hint.is);
  });
}

function grownTo(run: Ship, exit: Square): Ship {
  return {
    row: Math.min(run.row, exit.row),
    col: Math.min(run.col, exit.col),
    length: run.length + 1,
    direction: exit.col === run.col ? 'down' : 'across',
  };
}

/** Many players never mark water, so a met total, a given end or the longest ship also stops a run. */
function stopsAt(grid: Grid, run: Ship, exit: Square): boolean {
  if (grid.at(exit) === 'water') return true;
  const longer = grownTo(run, exit);
  return (
    grid.missing(lineThrough(exit, 'row')) === 0 ||
    grid.missing(lineThrough(exit, 'col')) === 0 ||
    grid.puzzle.fleet.every((length) => length < longer.length) ||
    (fitsGivens(grid.puzzle, run) && !fitsGivens(grid.puzzle, longer))
  );
}

function shapesOf(grid: Grid, apart: readonly Ship[]): (Shape | null)[][] {
  const shapeAt = (square: Square): Shape | null => {
    if (grid.at(square) !== 'ship') return null;
    const run = apart.find((each) => covers(each, square));
    const piece = givenAt(grid.puzzle, square) ?? (run && settledPiece(grid, run, square));
    return piece && piece !== 'water' ? piece : 'unsure';
  };
  return grid.puzzle.rows.map((_, row) => grid.puzzle.cols.map((_, col) => shapeAt({ row, col })));
}

function settledPiece(grid: Grid, run: Ship, square: Square): Piece | undefined {
  const piece = pieceAt(run, square);
  if (piece === 'middle') return piece;
  const [before, after] = endsOf(run);
  const isFirst = piece === 'top' || piece === 'left';
  const exits = piece === 'single' ? exitsOf(run) : [isFirst ? before : after];
  return exits.every((exit) => stopsAt(grid, run, exit)) ? piece : undefined;
}
