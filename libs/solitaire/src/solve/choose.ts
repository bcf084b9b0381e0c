import { countOf, firstOf, spanOf, startsOver } from './bits';
import type { Berth, Board } from './board';
import { at, type Lines } from './lines';

/** The place to try a ship in next, or `null` if some ship has too few places left. */
export function choose(board: Board): Berth | null {
  const { rows, cols, lengths, unplaced } = board;
  let fewest = Infinity;
  let chosenKind = -1;
  for (let kind = 0; kind < lengths.length; kind++) {
    const ships = at(unplaced, kind);
    if (ships === 0) continue;
    const places = countPlaces(rows, kind) + countPlaces(cols, kind);
    if (places < ships) return null;
    if (chosenKind < 0) {
      chosenKind = kind;
      fewest = (places - ships + 1) / ships;
    }
  }
  let chosenRow = -1;
  let chosenCol = -1;
  for (let row = 0; row < rows.loose.length; row++) {
    for (let rest = at(rows.loose, row); rest; rest &= rest - 1) {
      const col = firstOf(rest);
      const places =
        countPlacesOver(board, rows, row, col) + countPlacesOver(board, cols, col, row);
      if (places > fewest) continue;
      fewest = places;
      chosenRow = row;
      chosenCol = col;
    }
  }
  const best = new Likeliest(board);
  if (chosenRow < 0) {
    for (const lines of [rows, cols])
      for (let line = 0; line < lines.wanted.length; line++)
        best.offer(lines, chosenKind, line, -1);
  } else {
    for (let kind = 0; kind < lengths.length; kind++) {
      best.offer(rows, kind, chosenRow, startsOver(chosenCol, at(lengths, kind)));
      best.offer(cols, kind, chosenCol, startsOver(chosenRow, at(lengths, kind)));
    }
  }
  return best.berth;
}

function countPlaces({ starts, wanted }: Lines, kind: number): number {
  let places = 0;
  for (let line = 0; line < wanted.length; line++)
    places += countOf(at(starts, kind * wanted.length + line));
  return places;
}

function countPlacesOver(
  { lengths }: Board,
  { starts, wanted }: Lines,
  line: number,
  square: number,
): number {
  let places = 0;
  for (let kind = 0; kind < lengths.length; kind++)
    places += countOf(
      at(starts, kind * wanted.length + line) & startsOver(square, at(lengths, kind)),
    );
  return places;
}

class Likeliest {
  berth: Berth | null = null;
  private odds = -1;

  constructor(private readonly board: Board) {}

  offer(lines: Lines, kind: number, line: number, among: number): void {
    const crossing = this.board.crossing(lines);
    const length = at(this.board.lengths, kind);
    for (
      let rest = at(lines.starts, kind * lines.wanted.length + line) & among;
      rest;
      rest &= rest - 1
    ) {
      const start = firstOf(rest);
      let odds = 1;
      for (
        let squares = spanOf(start, length) & at(lines.unknown, line);
        squares;
        squares &= squares - 1
      )
        odds *= 4 * density(lines, line) * density(crossing, firstOf(squares));
      if (odds <= this.odds) continue;
      this.odds = odds;
      this.berth = { direction: lines.direction, kind, line, start };
    }
  }
}

function density({ wanted, unknown }: Lines, line: number): number {
  return at(wanted, line) / countOf(at(unknown, line));
}
