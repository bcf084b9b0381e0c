import { markOf, type Hint, type Mark, type Marks, type Piece, type Puzzle } from '../src/plain';

const GIVENS: Record<string, Piece> = {
  W: 'water',
  O: 'single',
  '+': 'middle',
  '^': 'top',
  v: 'bottom',
  '<': 'left',
  '>': 'right',
};
const MARKS: Record<string, Mark> = { '#': 'ship', '~': 'water', '.': 'unknown' };

/**
 * A puzzle in play, with its totals to the right and below. The player's marks are `#` for ship, `~` for
 * water and `.` for none. The given squares are `W` for water, `O`, `+`, and the ends `^ v < >`.
 */
export function drawn(
  drawing: string,
  fleet = [3, 2, 2, 1, 1, 1],
): { puzzle: Puzzle; marks: Marks } {
  const lines = drawing
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' '));
  const cols = lines.pop()!.map(Number);
  const rows = lines.map((line) => Number(line.pop()));
  const hints = lines.flatMap((line, row) =>
    line.flatMap((sign, col): Hint[] => (GIVENS[sign] ? [{ row, col, is: GIVENS[sign] }] : [])),
  );
  const marks = lines.map((line) => line.map((sign) => MARKS[sign] ?? markOf(GIVENS[sign]!)));
  return { puzzle: { rows, cols, fleet, hints }, marks };
}
