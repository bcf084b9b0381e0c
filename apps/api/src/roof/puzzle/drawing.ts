import { piecesOfSolution, type Piece, type Puzzle, type Solution } from '@battleship/solitaire';

/** ASCII, since terminals disagree on how wide the geometric shapes are. */
const SIGNS: Readonly<Record<Piece, string>> = {
  water: '~',
  single: 'o',
  middle: '#',
  top: '^',
  bottom: 'v',
  left: '<',
  right: '>',
};
const UNKNOWN = '.';
const KEY = 'Key: ~ water, o a ship of one square, < > ^ v a ship’s ends, # its middle';

/** The grid with its totals and its fleet. It shows the solution if there is one, or else the hints. */
export function drawPuzzle(puzzle: Puzzle, solution: Solution | null): string {
  const { rows, cols, fleet } = puzzle;
  const signs = solution
    ? piecesOfSolution(puzzle, solution).map((row) => row.map((piece) => SIGNS[piece]))
    : signsOfHints(puzzle);
  const width = Math.max(...cols.map((total) => String(total).length));
  const line = (cells: readonly (string | number)[]): string =>
    cells.map((cell) => String(cell).padStart(width + 1)).join('');
  return [
    ...signs.map((row, index) => `${line(row)} | ${rows[index] ?? ''}`),
    ` ${'-'.repeat(line(cols).length)}+`,
    line(cols),
    '',
    `Ships: ${fleet.toSorted((a, b) => b - a).join(', ') || 'none'}`,
    solution ? KEY : `${KEY}, ${UNKNOWN} unknown`,
  ].join('\n');
}

function signsOfHints({ rows, cols, hints }: Puzzle): string[][] {
  const signs = rows.map(() => cols.map(() => UNKNOWN));
  for (const { row, col, is } of hints) signs[row]?.splice(col, 1, SIGNS[is]);
  return signs;
}
