import { countOf, firstOf, spanOf, startsOver } from './bits';
import type { Berth, Board } from './board';
import { at, startsIn, type Lines } from './lines';

/** Ships up to this long have so many berths that a line is the better thing to guess about. */
const SHORT = 2;
const ANYWHERE = -1;

/** Something that one of a set of berths has to provide: a ship, a loose square's ship, or a line's. */
interface Need {
  /** About how many guesses it takes to meet. The search is smallest if the lowest is met first. */
  readonly guesses: number;
  offerTo(best: Likeliest): void;
}

/** The berth to try next, or `null` if some ship has too few left. A ship must be unplaced. */
export function choose(board: Board): Berth | null {
  const { lengths, unplaced } = board;
  if (unplaced.some((ships, kind) => ships > 0 && countBerths(board, kind) < ships)) return null;
  const kind = board.longestKind();
  let need = tighterSquare(board, needOfShip(board, kind));
  if (at(lengths, kind) <= SHORT)
    need = tighterLine(board, board.cols, tighterLine(board, board.rows, need));
  const best = new Likeliest(board);
  need.offerTo(best);
  return best.berth;
}

function needOfShip(board: Board, kind: number): Need {
  const ships = at(board.unplaced, kind);
  return {
    guesses: (countBerths(board, kind) - ships + 1) / ships,
    offerTo(best) {
      for (const lines of [board.rows, board.cols]) {
        for (let line = 0; line < lines.wanted.length; line++)
          best.offer(lines, kind, line, ANYWHERE);
      }
    },
  };
}

function tighterSquare(board: Board, need: Need): Need {
  const { rows, cols } = board;
  for (let row = 0; row < rows.loose.length; row++) {
    for (let rest = at(rows.loose, row); rest; rest &= rest - 1) {
      const col = firstOf(rest);
      const guesses = countOver(board, rows, row, col) + countOver(board, cols, col, row);
      if (guesses > need.guesses) continue;
      need = {
        guesses,
        offerTo(best) {
          best.offerOver(rows, row, col);
          best.offerOver(cols, col, row);
        },
      };
    }
  }
  return need;
}

function tighterLine(board: Board, lines: Lines, need: Need): Need {
  const crossing = board.crossing(lines);
  for (let line = 0; line < lines.wanted.length; line++) {
    const wanted = at(lines.wanted, line);
    if (wanted === 0) continue;
    const tooMany = need.guesses * wanted;
    let berths = 0;
    for (let kind = 0; kind < board.lengths.length; kind++)
      berths += countOf(startsIn(lines, kind, line));
    for (let rest = at(lines.unknown, line); rest && berths < tooMany; rest &= rest - 1)
      berths += countOver(board, crossing, firstOf(rest), line);
    if (berths >= tooMany) continue;
    need = {
      guesses: berths / wanted,
      offerTo(best) {
        for (const kind of board.lengths.keys()) best.offer(lines, kind, line, ANYWHERE);
        for (let rest = at(lines.unknown, line); rest; rest &= rest - 1)
          best.offerOver(crossing, firstOf(rest), line);
      },
    };
  }
  return need;
}

function countBerths({ rows, cols }: Board, kind: number): number {
  let berths = 0;
  for (let row = 0; row < rows.wanted.length; row++) berths += countOf(startsIn(rows, kind, row));
  for (let col = 0; col < cols.wanted.length; col++) berths += countOf(startsIn(cols, kind, col));
  return berths;
}

/** How many berths in a line cover one of its squares. */
function countOver({ lengths }: Board, lines: Lines, line: number, square: number): number {
  let berths = 0;
  for (let kind = 0; kind < lengths.length; kind++)
    berths += countOf(startsIn(lines, kind, line) & startsOver(square, at(lengths, kind)));
  return berths;
}

/** Keeps the berth, of those offered, whose lines are fullest of ship. Solutions are thickest there. */
class Likeliest {
  berth: Berth | null = null;
  private odds = -1;

  constructor(private readonly board: Board) {}

  offerOver(lines: Lines, line: number, square: number): void {
    for (const [kind, length] of this.board.lengths.entries())
      this.offer(lines, kind, line, startsOver(square, length));
  }

  offer(lines: Lines, kind: number, line: number, among: number): void {
    const crossing = this.board.crossing(lines);
    for (let rest = startsIn(lines, kind, line) & among; rest; rest &= rest - 1) {
      const start = firstOf(rest);
      const span = spanOf(start, at(this.board.lengths, kind));
      let odds = 1;
      for (let squares = span & at(lines.unknown, line); squares; squares &= squares - 1)
        odds *= fullness(lines, line) * fullness(crossing, firstOf(squares));
      if (odds <= this.odds) continue;
      this.odds = odds;
      this.berth = { direction: lines.direction, kind, line, start };
    }
  }
}

/** 1 for a line that is half ship in its unknown squares. */
function fullness({ wanted, unknown }: Lines, line: number): number {
  return (2 * at(wanted, line)) / countOf(at(unknown, line));
}
