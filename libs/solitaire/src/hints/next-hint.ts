import { easiestSteps } from '../deduce/deduce';
import type { Step } from '../deduce/deduction';
import { RULES } from '../deduce/rules';
import { includes } from '../marks/around';
import { Grid } from '../marks/grid';
import { withMark, type Marks } from '../marks/marks';
import { holdsSolution } from '../marks/progress';
import type { Puzzle } from '../puzzle/puzzle';
import type { Advice, Deduction, Mistake } from './advice';
import { checkMarks, markIn, type Placed } from './check-marks';
import { groundsOf } from './grounds';
import { shorten } from './shorten';

/** How often the solver may ask whether to stop, unless the caller decides. It is some seconds' work. */
const PATIENCE = 250_000;

export interface HintOptions {
  /** Asked at each step while the marks are checked against the solutions. */
  readonly shouldStop?: () => boolean;
}

/** A mistake if there is one, and otherwise the easiest deduction that the marks allow. */
export function nextHint(puzzle: Puzzle, marks: Marks, options: HintOptions = {}): Advice {
  const grid = Grid.of(puzzle, marks);
  if (holdsSolution(grid)) return { kind: 'solved' };

  let asked = 0;
  const verdict = checkMarks(grid, options.shouldStop ?? (() => ++asked > PATIENCE));
  if (verdict.kind === 'wrong')
    return mistakeAmong(puzzle, marks, verdict.marks, verdict.isCertain);
  if (verdict.kind !== 'right') return verdict;

  const deduction = nextDeduction(grid);
  if (deduction) return deduction;
  const square = grid.squares('unknown').find((at) => markIn(verdict.solution, at) === 'ship');
  if (!square) throw new Error('Right marks that lack no ship square are a solution.');
  return { kind: 'reveal', square, mark: 'ship', isChoice: !verdict.isOnly };
}

function nextDeduction(grid: Grid): Deduction | null {
  const easiest = easiestSteps(grid, 'hard');
  if (!easiest) return null;
  const step = easiest.steps
    .map(({ reason, ...change }) =>
      reason.code === 'supposition' ? shorten(grid, { ...change, reason }) : { ...change, reason },
    )
    .reduce((best, each) => (effortOf(each) < effortOf(best) ? each : best));
  return { kind: 'deduction', level: easiest.level, ...step, ...groundsOf(step) };
}

/** Of steps of one kind, the best has the least to read and to look for, and settles the most. */
function effortOf({ reason, squares }: Step): number {
  if (reason.code === 'every-berth') return reason.berths.length;
  if (reason.code !== 'supposition') return -squares.length;
  const parts = [...reason.chain.map((link) => link.reason), reason.contradiction];
  const searches = parts.filter(({ code }) => code === 'only-berths' || code === 'no-berth');
  return parts.length + 1.5 * searches.length;
}

/** It points at a wrong mark that one step can show to be wrong, if there is such a one. */
function mistakeAmong(
  puzzle: Puzzle,
  marks: Marks,
  wrong: readonly Placed[],
  isCertain: boolean,
): Mistake {
  const squares = wrong.map(({ square }) => square);
  const right = Grid.of(puzzle, withMark(puzzle, marks, squares, 'unknown'));
  const steps = isCertain ? RULES.easy.flatMap((rule) => rule(right)) : [];
  // A line with a second wrong mark does not look as the step says that it does.
  const isPlain = ({ reason }: Step): boolean =>
    !('line' in reason) ||
    squares.filter((at) => at[reason.line.axis] === reason.line.index).length === 1;
  const explained = steps
    .filter(isPlain)
    .flatMap((step) =>
      wrong
        .filter(({ square, mark }) => mark !== step.mark && includes(step.squares, square))
        .map((placed) => ({ ...placed, because: { ...step, squares: [placed.square] } })),
    );
  const [first] = [...explained, ...wrong.map((placed) => ({ ...placed, because: null }))];
  if (!first) throw new Error('Marks that fit no solution have a wrong one among them.');
  return { kind: 'mistake', ...first, others: wrong.length - 1, isCertain };
}
