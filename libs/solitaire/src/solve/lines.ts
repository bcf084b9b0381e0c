import type { Direction } from '@battleship/engine';
import { spanOf } from './bits';

/** The grid seen as its rows, or as its columns. Each list has an entry for each line. */
export interface Lines {
  /** How a ship lies that is within one of these lines. */
  readonly direction: Direction;
  /** The squares that may yet be ship or water. */
  readonly unknown: number[];
  /** The squares that are known to be ship, but are in no ship that has been placed. */
  readonly loose: number[];
  /** How many of the unknown squares are ship. */
  readonly wanted: number[];
  /** Where a ship can still begin: all lines for the fleet's first length, then for its second, and so on. */
  readonly starts: number[];
}

export function emptyLines(
  direction: Direction,
  totals: readonly number[],
  squares: number,
  lengths: readonly number[],
): Lines {
  const whole = spanOf(0, squares);
  return {
    direction,
    unknown: totals.map(() => whole),
    loose: totals.map(() => 0),
    wanted: [...totals],
    // A ship of one square would otherwise be found twice, once each way.
    starts: lengths.flatMap((length) =>
      totals.map(() => (length === 1 && direction === 'down' ? 0 : whole)),
    ),
  };
}

export function copyOfLines({ direction, unknown, loose, wanted, starts }: Lines): Lines {
  return {
    direction,
    unknown: unknown.slice(),
    loose: loose.slice(),
    wanted: wanted.slice(),
    starts: starts.slice(),
  };
}

/** A line's entry, or nothing beyond the edge. To read past a list's end would slow every other read. */
export function at(list: readonly number[], line: number): number {
  return line >= 0 && line < list.length ? (list[line] ?? 0) : 0;
}
