import { meansQuit } from '@battleship/engine';
import { Quit, type View } from '../display/display';
import type { Key } from '../display/keys';
import { framed } from '../draw/frames';
import type { Glyphs } from '../draw/glyphs';
import { clipped, line, toned, wrapped, type Line, type Piece, type Tone } from '../draw/line';

/** How wide the text inside a panel may be. */
export const inside = (width: number): number => width - 8;

export function paragraph(text: string, width: number, tone?: Tone): Line[] {
  return wrapped(text, width).map((row) => line({ text: row, tone }));
}

/** What the keys do, set three spaces apart. A line breaks only between two of them. */
export function hints(keys: readonly string[], width: number): Line[] {
  const rows: string[] = [];
  for (const key of keys) {
    const last = rows.at(-1);
    if (last && last.length + key.length + 3 <= width) rows[rows.length - 1] = `${last}   ${key}`;
    else rows.push(` ${key}`);
  }
  return rows.map((row) => clipped(toned('quiet', row), width));
}

/** Exactly so many lines, so that what lies below a message does not move with it. */
export function reserved(count: number, lines: readonly Line[]): Line[] {
  return Array.from({ length: count }, (_, row) => lines[row] ?? []);
}

/** A framed page of text, with its keys named underneath. */
export function panel(
  glyphs: Glyphs,
  width: number,
  title: string,
  body: readonly Piece[],
  keys: readonly string[] = [],
): Line[] {
  const rows = ['', ...body, ''].map((row) => line('   ', row));
  return [...framed(glyphs, toned('heading', title), rows, width), ...hints(keys, width)];
}

export function notice(title: string, text: string): View {
  return (glyphs, width) => [panel(glyphs, width, title, paragraph(text, inside(width)))];
}

/** On a screen with nothing to type, Q needs no Enter. */
export function unlessQuit(key: Key | null): Key | null {
  if (meansQuit(key?.text ?? '')) throw new Quit();
  return key;
}
