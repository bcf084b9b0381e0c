import { besideOf, countOf, firstOf, runsIn, spanOf } from './bits';
import type { Board } from './board';
import { at, type Lines } from './lines';

/** Marks what follows without a guess, and says whether the board may still have a solution. */
export function narrow(board: Board): boolean {
  const { rows, cols } = board;
  for (let before = -1; before !== board.changes;) {
    if (!fillLines(board)) return false;
    before = board.changes;
    const across = narrowStarts(board, rows);
    const down = narrowStarts(board, cols);
    floodUnreached(board, across, down);
    if (board.isBroken) return false;
  }
  return hasRoom(board, rows) && hasRoom(board, cols);
}

/** A line that has its total is water elsewhere, and one with just enough squares left is ship in all. */
function fillLines(board: Board): boolean {
  for (let before = -1; before !== board.changes && !board.isBroken;) {
    before = board.changes;
    fillEach(board, board.rows);
    fillEach(board, board.cols);
  }
  return !board.isBroken;
}

function fillEach(board: Board, lines: Lines): void {
  for (let line = 0; line < lines.wanted.length; line++) {
    const unknown = at(lines.unknown, line);
    const wanted = at(lines.wanted, line);
    const count = countOf(unknown);
    if (wanted < 0 || wanted > count) board.isBroken = true;
    else if (count === 0) continue;
    else if (wanted === 0) board.markWater(lines, line, unknown);
    else if (wanted === count) board.markShip(lines, line, unknown);
  }
}

/** Drops the places where a ship no longer fits, and gives each line's squares that the rest cover. */
function narrowStarts({ lengths, unplaced }: Board, lines: Lines): number[] {
  const { unknown, loose, wanted, starts } = lines;
  const reached = wanted.slice();
  for (let line = 0; line < wanted.length; line++) {
    const free = at(unknown, line);
    const known = at(loose, line);
    const open = (free | known) & ~(at(loose, line - 1) | at(loose, line + 1));
    const most = at(wanted, line);
    const above = at(unknown, line - 1);
    const below = at(unknown, line + 1);
    const spareAbove = countOf(above) - at(wanted, line - 1);
    const spareBelow = countOf(below) - at(wanted, line + 1);
    const spare = countOf(free) - most;
    let covered = 0;
    for (let kind = 0; kind < lengths.length; kind++) {
      const index = kind * wanted.length + line;
      let fitting = at(starts, index);
      if (fitting === 0) continue;
      const length = at(lengths, kind);
      if (at(unplaced, kind) === 0 || length > most + countOf(known)) fitting = 0;
      else fitting &= runsIn(open, length) & ~(known << 1) & ~(known >> length);
      for (let rest = fitting; rest; rest &= rest - 1) {
        const start = firstOf(rest);
        const span = spanOf(start, length);
        const margin = span | besideOf(span);
        const fits =
          countOf(span & free) <= most &&
          countOf(margin & ~span & free) <= spare &&
          countOf(margin & above) <= spareAbove &&
          countOf(margin & below) <= spareBelow;
        if (fits) covered |= span;
        else fitting ^= 1 << start;
      }
      starts[index] = fitting;
    }
    reached[line] = covered;
  }
  return reached;
}

/** A square that no ship can reach is water. */
function floodUnreached(board: Board, across: readonly number[], down: readonly number[]): void {
  const { rows } = board;
  for (let row = 0; row < across.length; row++) {
    const open = at(rows.unknown, row) | at(rows.loose, row);
    for (let rest = open & ~at(across, row); rest; rest &= rest - 1) {
      const col = firstOf(rest);
      if ((at(down, col) & (1 << row)) === 0) board.markWater(rows, row, 1 << col);
    }
  }
}

function hasRoom({ lengths, unplaced }: Board, { unknown, loose, wanted }: Lines): boolean {
  const longest = at(
    lengths,
    unplaced.findIndex((count) => count > 0),
  );
  let needed = 0;
  for (let kind = 0; kind < lengths.length; kind++)
    needed += 2 * (at(lengths, kind) + 1) * at(unplaced, kind);
  let above = 0;
  let dueAbove = 0;
  for (let line = 0; line <= wanted.length; line++) {
    const open = at(unknown, line) | at(loose, line);
    const due = at(wanted, line) + countOf(at(loose, line));
    const corners = countOf(above | open | ((above | open) << 1));
    if ((corners - due - dueAbove) * longest < Math.abs(due - dueAbove)) return false;
    needed -= Math.min(corners, 2 * (due + dueAbove));
    above = open;
    dueAbove = due;
  }
  return needed <= 0;
}
