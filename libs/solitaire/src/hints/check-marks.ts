import type { Square } from '@battleship/engine';
import { covers } from '../marks/around';
import type { Grid } from '../marks/grid';
import { givenAt, type Known } from '../marks/marks';
import type { Hint } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';
import { solve, type Solved } from '../solve/solve';

export interface Placed {
  readonly square: Square;
  readonly mark: Known;
}

export type Verdict =
  | { readonly kind: 'right'; readonly solution: Solution; readonly isOnly: boolean }
  | { readonly kind: 'wrong'; readonly marks: readonly Placed[]; readonly isCertain: boolean }
  | { readonly kind: 'impossible' }
  | { readonly kind: 'stopped' };

type Search = (marks: readonly Placed[], limit: number) => Solved;

export function markIn(solution: Solution, square: Square): Known {
  return solution.some((ship) => covers(ship, square)) ? 'ship' : 'water';
}

/** Marks are right if some solution has them all: a puzzle from a link may have more than one. */
export function checkMarks(grid: Grid, shouldStop: () => boolean): Verdict {
  const { puzzle } = grid;
  const search: Search = (marks, limit) => {
    const at = (mark: Known): Square[] =>
      marks.filter((each) => each.mark === mark).map(({ square }) => square);
    const water = at('water').map((square): Hint => ({ ...square, is: 'water' }));
    const hints = [...puzzle.hints, ...water];
    return solve({ ...puzzle, hints }, { ships: at('ship'), limit, shouldStop });
  };
  const placed = (['ship', 'water'] as const)
    .flatMap((mark) => grid.squares(mark).map((square) => ({ square, mark })))
    .filter(({ square }) => !givenAt(puzzle, square));

  const fitting = search(placed, 2);
  if (fitting.solution)
    return { kind: 'right', solution: fitting.solution, isOnly: fitting.end === 'complete' };
  if (fitting.end === 'stopped') return { kind: 'stopped' };

  const { solution, end } = search([], 2);
  if (!solution) return { kind: end === 'stopped' ? 'stopped' : 'impossible' };
  const doubtful = placed.filter((each) => !has(solution, each));
  if (end === 'complete') return { kind: 'wrong', marks: doubtful, isCertain: true };

  const inNone = doubtful.filter((each) => isRuledOut(search([each], 1)));
  if (inNone.length > 0) return { kind: 'wrong', marks: inNone, isCertain: true };
  return { kind: 'wrong', marks: misfits(search, placed, solution), isCertain: false };
}

function has(solution: Solution, { square, mark }: Placed): boolean {
  return markIn(solution, square) === mark;
}

function isRuledOut({ solution, end }: Solved): boolean {
  return !solution && end === 'complete';
}

/** Keeps each mark that fits a solution along with those kept before it, and gives the others. */
function misfits(search: Search, placed: readonly Placed[], first: Solution): Placed[] {
  const kept: Placed[] = [];
  let fitting = first;
  for (const each of placed) {
    const solution = has(fitting, each) ? fitting : search([...kept, each], 1).solution;
    if (!solution) continue;
    fitting = solution;
    kept.push(each);
  }
  return placed.filter((each) => !kept.includes(each));
}
