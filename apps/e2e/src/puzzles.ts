import { solve, squaresOfShip, toCode } from '@battleship/solitaire';

/**
 * Its one solution, in which A1, E3 and F6 are given:
 *
 *       1 2 3 4 5 6
 *     A < # > . . o
 *     B . . . . . .
 *     C ^ . . < > .
 *     D v . . . . .
 *     E . . o . . .
 *     F . . . . . o
 */
export const SMALL_PUZZLE = {
  rows: [4, 0, 3, 1, 1, 1],
  cols: [3, 1, 2, 1, 1, 2],
  fleet: [3, 2, 2, 1, 1, 1],
  hints: [
    { row: 0, col: 0, is: 'left' },
    { row: 4, col: 2, is: 'single' },
    { row: 5, col: 5, is: 'single' },
  ],
} as const;

export const pathOf = (puzzle) => `/solitaire/p/${toCode(puzzle)}`;

export const nameOf = ({ row, col }) => `${'ABCDEFGHIJKLMNO'[row]}${col + 1}`;

/** The ship squares that are left to the player. */
export function squaresToMark(puzzle) {
  const given = puzzle.hints.map(nameOf);
  return solve(puzzle)
    .solution.flatMap(squaresOfShip)
    .map(nameOf)
    .filter((name) => !given.includes(name));
}

export const square = (page, name) => page.locator(`[data-square="${name}"]`);
export const total = (page, name) => page.locator(`[data-total="${name}"]`);

/** The grid, a row at a time: `#` for ship, `~` for water and `.` for neither. */
export const drawing = (page) =>
  page.getByRole('row').evaluateAll((rows) =>
    rows
      .map((row) =>
        [...row.querySelectorAll('[data-mark]')]
          .map((cell) => ({ ship: '#', water: '~', unknown: '.' })[cell.dataset.mark])
          .join(''),
      )
      .filter(Boolean)
      .join(' '),
  );

export async function markShips(page, names) {
  for (const name of names) await square(page, name).press('s');
}
