import { pick, randomBelow, seededRandom } from '@battleship/engine';
import { PIECES, type Puzzle } from '../src';
import { fleetIn, piecesIn } from './brute-force';

export interface Plan {
  readonly seed: number;
  readonly height: number;
  readonly width: number;
  /** The ships to hide. One that finds no room is left out. */
  readonly lengths: readonly number[];
  readonly trueHints: number;
  /** These may be wrong, repeat another or clash with it. */
  readonly wildHints: number;
  /** How often to move 1 from a total to another, which keeps the sums but may leave no solution. */
  readonly slips: number;
}

export function puzzleOf(plan: Plan): Puzzle {
  const { height, width } = plan;
  const random = seededRandom(plan.seed);
  const grid = Array.from({ length: height }, () => Array<boolean>(width).fill(false));
  const anySquare = () => ({ row: randomBelow(random, height), col: randomBelow(random, width) });
  const isClear = ({ row, col }) =>
    grid[row]?.[col] === false &&
    [-1, 0, 1].every((down) => [-1, 0, 1].every((right) => !grid[row + down]?.[col + right]));

  for (const length of plan.lengths) {
    for (let tries = 0; tries < 30; tries++) {
      const [{ row, col }, isDown] = [anySquare(), random() < 0.5];
      const squares = Array.from({ length }, (_, step) =>
        isDown ? { row: row + step, col } : { row, col: col + step },
      );
      if (!squares.every(isClear)) continue;
      for (const square of squares) grid[square.row][square.col] = true;
      break;
    }
  }

  const rows = grid.map((line) => line.filter(Boolean).length);
  const cols = grid[0].map((_, col) => grid.filter((line) => line[col]).length);
  for (let slip = 0; slip < plan.slips; slip++) {
    const totals = pick(random, [rows, cols]);
    const from = randomBelow(random, totals.length);
    if (totals[from] === 0) continue;
    totals[from]--;
    totals[randomBelow(random, totals.length)]++;
  }
  const pieces = piecesIn(grid);
  const hints = Array.from({ length: plan.trueHints + plan.wildHints }, (_, index) => {
    const { row, col } = anySquare();
    return { row, col, is: index < plan.trueHints ? pieces[row][col] : pick(random, PIECES) };
  });
  return { rows, cols, fleet: fleetIn(grid), hints };
}
