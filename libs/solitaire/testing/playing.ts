import { randomBelow, type Random, type Square } from '@battleship/engine';
import { piecesOfSolution, solve, startingMarks, withMark } from '../src';
import type { Known, Marks, Piece, Puzzle, Solution } from '../src';
import { hideFleet } from '../src/generate/hide-fleet';

/** Whether the solver finds a solution with these marks, and with one more if that is given. */
export function canBeSolved(puzzle: Puzzle, marks: Marks, more?: [Square, Known]): boolean {
  const placed = marks.flatMap((line, row) => line.map((mark, col) => ({ row, col, mark })));
  if (more) placed.push({ ...more[0], mark: more[1] });
  const ships = placed.filter(({ mark }) => mark === 'ship');
  const water = placed
    .filter(({ mark }) => mark === 'water')
    .map(({ row, col }) => ({ row, col, is: 'water' as const }));
  const hints = [...puzzle.hints, ...water];
  return solve({ ...puzzle, hints }, { ships, limit: 1 }).solutions > 0;
}

/** The given squares, and about that share of the others as the solution has them. */
export function someRightMarks(
  random: Random,
  puzzle: Puzzle,
  solution: Solution,
  share: number,
): Marks {
  const squares = piecesOfSolution(puzzle, solution)
    .flatMap((line, row) => line.map((is, col) => ({ row, col, is })))
    .filter(() => random() < share);
  const ships = squares.filter(({ is }) => is !== 'water');
  const water = squares.filter(({ is }) => is === 'water');
  return withMark(puzzle, withMark(puzzle, startingMarks(puzzle), ships, 'ship'), water, 'water');
}

/** A puzzle as a link might hold one: seldom square, with any fleet, and often with many solutions. */
export function anyPuzzle(random: Random): { puzzle: Puzzle; solution: Solution } {
  const size = 6 + randomBelow(random, 3);
  const fleet = Array.from({ length: size }, () => 1 + randomBelow(random, 4));
  const solution = hideFleet(random, size, fleet.toSorted().toReversed());
  if (!solution) return anyPuzzle(random);

  const empty = (length: number): number[] => new Array<number>(length).fill(0);
  const frame = { rows: empty(size + randomBelow(random, 2)), cols: empty(size) };
  const pieces = piecesOfSolution(frame, solution);
  const total = (line: Piece[]): number => line.filter((is) => is !== 'water').length;
  const hints = pieces
    .flatMap((line, row) => line.map((is, col) => ({ row, col, is })))
    .filter(({ is }) => random() < (is === 'middle' ? 0.3 : 0.03));
  const cols = frame.cols.map((_, col) => total(pieces.map((line) => line[col]!)));
  return { puzzle: { rows: pieces.map(total), cols, fleet, hints }, solution };
}
