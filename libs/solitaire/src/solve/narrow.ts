import { besideOf, countOf, firstOf, runsIn, spanOf } from './bits';
import type { Board } from './board';
import { at, setStarts, startsIn, type Lines } from './lines';
import { hasRoom } from './room';

/** More than any ship's water could take from a line. A whole number keeps the sums fast. */
const PLENTY = 99;

/** Marks what follows without a guess, and says whether the board may still have a solution. */
export function narrow(board: Board): boolean {
  const { rows, cols } = board;
  for (let before = -1; before !== board.changes;) {
    before = board.changes;
    fillLines(board, rows);
    fillLines(board, cols);
    if (board.isBroken) return false;
    // Totals are far cheaper than starts, so they are followed to their end first.
    if (before !== board.changes) continue;
    narrowLines(board, rows);
    narrowLines(board, cols);
    floodUnreached(board);
  }
  return !board.isBroken && hasRoom(board, rows) && hasRoom(board, cols);
}

/** A line that has its total is water elsewhere, and one with just enough squares left is ship in all. */
function fillLines(board: Board, lines: Lines): void {
  for (let rest = lines.changed & spanOf(0, lines.wanted.length); rest; rest &= rest - 1) {
    const line = firstOf(rest);
    const unknown = at(lines.unknown, line);
    const wanted = at(lines.wanted, line);
    const count = countOf(unknown);
    if (wanted < 0 || wanted > count) board.isBroken = true;
    else if (count === 0) continue;
    else if (wanted === 0) board.markWater(lines, line, unknown);
    else if (wanted === count) board.markShip(lines, line, unknown);
  }
}

/** Where a ship fits in a line depends only on that line and the two beside it. */
function narrowLines(board: Board, lines: Lines): void {
  const affected = (lines.changed | besideOf(lines.changed)) & spanOf(0, lines.wanted.length);
  lines.changed = 0;
  for (let rest = affected; rest; rest &= rest - 1) {
    const line = firstOf(rest);
    if (at(lines.reached, line) !== 0) lines.reached[line] = narrowStarts(board, lines, line);
  }
}

/**
 * Drops the starts at which a ship would touch another, exceed the line's total, or leave too few
 * squares for a total with the water round it. Gives the squares that the others cover.
 */
function narrowStarts({ lengths, unplaced }: Board, lines: Lines, line: number): number {
  const unknown = at(lines.unknown, line);
  const loose = at(lines.loose, line);
  const wanted = at(lines.wanted, line);
  const open = (unknown | loose) & ~(at(lines.loose, line - 1) | at(lines.loose, line + 1));
  const before = at(lines.unknown, line - 1);
  const after = at(lines.unknown, line + 1);
  // How many squares of each of the three lines can still be water.
  const spare = countOf(unknown) - wanted;
  const spareBefore = before ? countOf(before) - at(lines.wanted, line - 1) : PLENTY;
  const spareAfter = after ? countOf(after) - at(lines.wanted, line + 1) : PLENTY;

  let reached = 0;
  for (let kind = 0; kind < lengths.length; kind++) {
    let starts = startsIn(lines, kind, line);
    if (starts === 0) continue;
    const length = at(lengths, kind);
    if (at(unplaced, kind) === 0 || length > wanted + countOf(loose)) starts = 0;
    else starts &= runsIn(open, length) & ~(loose << 1) & ~(loose >> length);

    const allFit =
      length <= wanted && spare >= 2 && Math.min(spareBefore, spareAfter) >= length + 2;
    for (let rest = allFit ? 0 : starts; rest; rest &= rest - 1) {
      const span = spanOf(firstOf(rest), length);
      const withEnds = span | besideOf(span);
      const fits =
        countOf(span & unknown) <= wanted &&
        countOf(withEnds & ~span & unknown) <= spare &&
        countOf(withEnds & before) <= spareBefore &&
        countOf(withEnds & after) <= spareAfter;
      if (!fits) starts ^= rest & -rest;
    }
    setStarts(lines, kind, line, starts);
    for (let step = 0; step < length; step++) reached |= starts << step;
  }
  return reached;
}

/** A square that no ship can reach is water. */
function floodUnreached(board: Board): void {
  const { rows, cols } = board;
  for (let row = 0; row < rows.wanted.length; row++) {
    const open = at(rows.unknown, row) | at(rows.loose, row);
    for (let rest = open & ~at(rows.reached, row); rest; rest &= rest - 1) {
      const col = firstOf(rest);
      if ((at(cols.reached, col) & (1 << row)) === 0) board.markWater(rows, row, 1 << col);
    }
  }
}
