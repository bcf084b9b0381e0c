import { countOf } from './bits';
import type { Board } from './board';
import { at, dueIn, sumOf, type Lines } from './lines';

/**
 * Whether the ships that are left can be packed. Ships that do not touch share no corner of a square,
 * so corners are counted: a ship of length n needs 2(n + 1) of its own. On the border between two
 * lines it needs one for each of its squares in them, and one more unless it crosses that border.
 */
export function hasRoom(board: Board, lines: Lines): boolean {
  const { lengths, unplaced } = board;
  const longest = at(lengths, board.longestKind());
  const longShips = sumOf(unplaced) - board.unplacedSingles();
  let needed = 0;
  for (let kind = 0; kind < lengths.length; kind++)
    needed += 2 * (at(lengths, kind) + 1) * at(unplaced, kind);

  let openBefore = 0;
  let dueBefore = 0;
  for (let line = 0; line <= lines.wanted.length; line++) {
    const open = at(lines.unknown, line) | at(lines.loose, line);
    const due = dueIn(lines, line);
    const either = open | openBefore;
    const corners = countOf(either | (either << 1));
    const squares = due + dueBefore;
    const notCrossing = squares - 2 * Math.min(due, dueBefore, longShips);
    if ((corners - squares) * longest < notCrossing) return false;
    needed -= Math.min(corners, 2 * squares);
    openBefore = open;
    dueBefore = due;
  }
  return needed <= 0;
}
