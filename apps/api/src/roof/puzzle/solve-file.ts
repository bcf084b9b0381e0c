import { solve, type Puzzle, type Solved } from '@battleship/solitaire';
import { drawPuzzle } from './drawing';
import { readPuzzle } from './puzzle-file';

/** Apart from 1, so that a script can tell a hard puzzle from a bad file. */
const EXIT_STOPPED = 2;

export interface SolveFlags {
  readonly timeLimit: number;
  readonly json?: boolean;
}

const inDigits = (count: number): string => count.toLocaleString('en');

export async function solveFile(file: string, { timeLimit, json }: SolveFlags): Promise<void> {
  const puzzle = await readPuzzle(file);
  const deadline = performance.now() + timeLimit * 1000;
  const solved = solve(puzzle, { shouldStop: () => performance.now() > deadline });
  console.log(
    json
      ? JSON.stringify(asJson(solved))
      : `${drawPuzzle(puzzle, solved.solution)}\n\n${verdictOn(puzzle, solved)}`,
  );
  if (solved.end !== 'stopped') return;
  console.error(
    `The search was stopped after ${timeLimit} s, so the number of solutions is not known. Allow more with --time-limit.`,
  );
  process.exitCode = EXIT_STOPPED;
}

function asJson({ solutions, solution, end }: Solved): object {
  switch (end) {
    case 'complete':
      return { solutions, solution };
    case 'limit':
      return { solutions, mayBeMore: true, solution };
    case 'stopped':
      return { solutions: null, stopped: true, foundSoFar: solutions, solution };
  }
}

function verdictOn(puzzle: Puzzle, { solutions, end }: Solved): string {
  const count = inDigits(solutions);
  if (end === 'stopped') return `The search is unfinished. Found so far: ${count}.`;
  if (end === 'limit')
    return `It has at least ${count} solutions: counting stops there, and there may be more. This is one.`;
  if (solutions > 1) return `It has ${count} solutions. This is one.`;
  return solutions === 1 ? 'It has 1 solution.' : `It has 0 solutions.${faultInSums(puzzle)}`;
}

/** The commonest slip in copying a puzzle. */
function faultInSums({ rows, cols, fleet }: Puzzle): string {
  const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);
  if (sum(rows) === sum(fleet) && sum(cols) === sum(fleet)) return '';
  return ` The rows add up to ${sum(rows)}, the columns to ${sum(cols)} and the ships to ${sum(fleet)}.`;
}
