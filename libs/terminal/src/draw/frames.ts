import type { Glyphs } from './glyphs';
import { clipped, fitted, line, toned, widthOf, type Line, type Piece } from './line';

/** A horizontal line, with a title let into it if there is one. */
export function rule({ across }: Glyphs, width: number, title?: Piece): Line {
  const inset =
    title === undefined ? [] : line(toned('frame', across), ' ', clipped(title, width - 4), ' ');
  return line(inset, toned('frame', across.repeat(width - widthOf(inset))));
}

/** `width` includes the frame. */
export function framed(
  glyphs: Glyphs,
  title: Piece,
  content: readonly Piece[],
  width: number,
): Line[] {
  const [topLeft, topRight, bottomLeft, bottomRight] = glyphs.corners;
  const between = (left: string, middle: Line, right: string): Line =>
    line(toned('frame', left), middle, toned('frame', right));
  return [
    between(topLeft, rule(glyphs, width - 2, title), topRight),
    ...content.map((row) => between(glyphs.down, fitted(row, width - 2), glyphs.down)),
    between(bottomLeft, rule(glyphs, width - 2), bottomRight),
  ];
}

/** Two blocks next to each other, the second starting in this column. */
export function beside(left: readonly Line[], right: readonly Line[], column: number): Line[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
    line(fitted(left[row] ?? '', column), right[row] ?? ''),
  );
}
