import type { Habit } from './habit';
import type { Spot } from './spot';

/*
 * Fitted so that layouts drawn by these weights hold a ship on each square as often as people's did
 * in about 51,000 games on 10 x 10 (cliambrown/battleship-data, MIT licence). They go by the
 * distance from the edge, and so mean the same on a sector of any size.
 */

/** For a square's row, and again for its column: at the edge, one line in, and two. Otherwise 1. */
const BY_LINES_FROM_EDGE = [1.2, 1.13, 1.04];
/** Few placements reach a corner, yet people fill one almost as often as any square of the rim. */
const IN_A_CORNER = 1.63;

const squaresBySize: (readonly number[] | undefined)[] = [];

/** In reading order. */
function weighSquares(size: number): number[] {
  const depths = Array.from({ length: size }, (_, line) => Math.min(line, size - 1 - line));
  const ofLine = (depth: number): number => BY_LINES_FROM_EDGE[depth] ?? 1;
  return depths.flatMap((row) =>
    depths.map((col) => ofLine(row) * ofLine(col) * (row + col === 0 ? IN_A_CORNER : 1)),
  );
}

function liking({ cells, size }: Spot): number {
  const squares = (squaresBySize[size] ??= weighSquares(size));
  let weight = 1;
  for (const cell of cells) weight *= squares[cell] ?? 1;
  return weight;
}

/** How people hide a fleet, taken all together: a spot weighs the product of its squares' weights. */
export const AS_PEOPLE_DO: Habit = { liking, touch: 1 };
