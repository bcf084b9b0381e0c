import { sameSquare, type Square } from '@battleship/engine';
import { markAt, opposite, type Known, type Mark, type Marks } from '@battleship/solitaire/plain';

/** How far into the next square a pointer must come, so that a tap near a line marks only one. */
const SLIP = 0.2;

/** A tap or a drag: the squares that it has marked so far. */
export interface Stroke {
  readonly squares: readonly Square[];
  readonly mark: Mark;
}

/** Taps go round: the pen's mark, the other one, and none. */
export function nextMark(mark: Mark, pen: Known): Mark {
  if (mark === 'unknown') return pen;
  return mark === pen ? opposite(pen) : 'unknown';
}

/** A fast finger is seen only now and then, so this gives each square on the way, after the first. */
function squaresOnWay(from: Square, to: Square): Square[] {
  const [down, across] = [to.row - from.row, to.col - from.col];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length: steps }, (_, step) => ({
    row: from.row + Math.round((down * (step + 1)) / steps),
    col: from.col + Math.round((across * (step + 1)) / steps),
  }));
}

/**
 * A drag spreads what its first square became, over unknown squares and over those that are as the
 * first one was. So water can be swept along a row without sinking the ships in it.
 */
export class Drag implements Stroke {
  readonly squares: Square[];
  readonly mark: Mark;
  private readonly was: Mark;

  constructor(
    readonly pointerId: number,
    private readonly marks: Marks,
    private last: Square,
    pen: Known,
    /** A given square does not change, but a drag from it spreads its mark. */
    startsOnGiven: boolean,
  ) {
    const first = markAt(marks, last);
    this.squares = [last];
    this.was = startsOnGiven ? 'unknown' : first;
    this.mark = startsOnGiven ? first : nextMark(first, pen);
  }

  /** Takes the pointer's place in squares, with fractions, and says whether it has come to another. */
  reach(place: Square): boolean {
    const along = (axis: keyof Square): number =>
      Math.abs(place[axis] - this.last[axis] - 0.5) > 0.5 + SLIP
        ? Math.floor(place[axis])
        : this.last[axis];
    const square = { row: along('row'), col: along('col') };
    if (sameSquare(square, this.last)) return false;
    const passed = squaresOnWay(this.last, square);
    this.squares.push(
      ...passed.filter((each) => [this.was, 'unknown'].includes(markAt(this.marks, each))),
    );
    this.last = square;
    return true;
  }
}
