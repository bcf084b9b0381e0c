// Ways to set text whose length depends on its language. Each takes more rows sooner than cut any off.
import { beside, rule } from './frames';
import type { Glyphs } from './glyphs';
import { fitted, line, widthOf, wrapped, type Line, type Piece } from './line';

function stretchOf(spans: Line, start: number, end: number): Line {
  let passed = 0;
  return spans.map((span) => {
    const text = span.text.slice(Math.max(0, start - passed), Math.max(0, end - passed));
    passed += span.text.length;
    return { ...span, text };
  });
}

/** Wraps a line, and keeps its colours. */
export function flowed(piece: Piece, width: number): Line[] {
  const spans = line(piece);
  if (widthOf(spans) <= width) return [spans];
  const text = spans.map((span) => span.text).join('');
  let end = 0;
  return wrapped(text, width).map((row) => {
    const start = text.indexOf(row, end);
    end = start + row.length;
    return stretchOf(spans, start, end);
  });
}

/** The same, one column in from the left. */
export function indented(piece: Piece, width: number): Line[] {
  return flowed(piece, width - 1).map((row) => line(' ', row));
}

/** Sets items three spaces apart, or two if that saves a row. A row breaks between items if it can. */
export function packed(items: readonly Piece[], width: number): Line[] {
  const apart = (gap: string): Line[] => {
    const rows: Line[] = [];
    for (const item of items.filter((each) => widthOf(each) > 0)) {
      const last = rows.at(-1);
      if (last && widthOf(last, gap, item) <= width) rows[rows.length - 1] = line(last, gap, item);
      else rows.push(...flowed(item, width));
    }
    return rows;
  };
  const [wide, close] = [apart('   '), apart('  ')];
  return close.length < wide.length ? close : wide;
}

/** Sets items in columns of these widths, and the last in what is left. If one is too long, packs them. */
export function inColumns(
  items: readonly Piece[],
  columns: readonly number[],
  width: number,
): Line[] {
  const row = line(...items.map((item, at) => (columns[at] ? fitted(item, columns[at]) : item)));
  const isAnyCut = items.some((item, at) => widthOf(item) >= (columns[at] ?? Infinity));
  return isAnyCut || widthOf(row) > width ? packed(items, width) : [row];
}

/** Two texts, each wrapped in its half. */
export function inHalves(left: Piece, right: Piece, width: number): Line[] {
  const column = Math.ceil(width / 2);
  return beside(flowed(left, column - 1), flowed(right, width - column), column);
}

/** Lets items into a horizontal line, or gives them rows of their own if they are too long for that. */
export function ruled(glyphs: Glyphs, items: readonly Piece[], width: number): Line[] {
  const [title, more] = packed(items, width - 4);
  return more
    ? packed(items, width - 1).map((row) => line(' ', row))
    : [rule(glyphs, width, title)];
}
