import type { Direction } from '@battleship/engine';
import { countOf, spanOf } from './bits';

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
  /** The squares that a ship at one of those starts would cover. */
  readonly reached: number[];
  /** A bit for each line that has changed since its starts were last narrowed. */
  changed: number;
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
    reached: totals.map(() => whole),
    changed: spanOf(0, totals.length),
  };
}

export function copyOfLines(lines: Lines): Lines {
  const { direction, unknown, loose, wanted, starts, reached, changed } = lines;
  return {
    direction,
    unknown: unknown.slice(),
    loose: loose.slice(),
    wanted: wanted.slice(),
    starts: starts.slice(),
    reached: reached.slice(),
    changed,
  };
}

/** How many of a line's squares belong to ships that are still to be placed. */
export function dueIn({ wanted, loose }: Lines, line: number): number {
  return at(wanted, line) + countOf(at(loose, line));
}

export function duesOf(lines: Lines): number[] {
  return lines.wanted.map((_, line) => dueIn(lines, line));
}

export function startsIn({ starts, wanted }: Lines, kind: number, line: number): number {
  return at(starts, kind * wanted.length + line);
}

export function setStarts(lines: Lines, kind: number, line: number, starts: number): void {
  lines.starts[kind * lines.wanted.length + line] = starts;
}

export function add(list: number[], index: number, amount: number): void {
  list[index] = at(list, index) + amount;
}

export function sumOf(list: readonly number[]): number {
  return list.reduce((sum, each) => sum + each, 0);
}

/** A line's entry, or nothing beyond the edge. To read past a list's end would slow every other read. */
export function at(list: readonly number[], line: number): number {
  return line >= 0 && line < list.length ? (list[line] ?? 0) : 0;
}
