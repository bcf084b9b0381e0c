import { meansQuit } from '@battleship/engine';
import { Quit, type View } from '../display/display';
import type { Key } from '../display/keys';
import { flowed, packed } from '../draw/flow';
import { framed } from '../draw/frames';
import type { Glyphs } from '../draw/glyphs';
import { line, toned, widthOf, wrapped, type Line, type Piece, type Tone } from '../draw/line';

/** How wide the text inside a panel may be. */
const inside = (width: number): number => width - 8;

export function paragraph(text: string, width: number, tone?: Tone): Line[] {
  return wrapped(text, width).map((row) => line({ text: row, tone }));
}

/** What the keys do. */
export function hints(keys: readonly string[], width: number): Line[] {
  const items = keys.map((key) => toned('quiet', key));
  return packed(items, width - 1).map((row) => line(' ', row));
}

/** At least so many lines, so that what lies below a message seldom moves with it. */
export function reserved(count: number, lines: readonly Line[]): Line[] {
  return Array.from({ length: Math.max(count, lines.length) }, (_, row) => lines[row] ?? []);
}

/**
 * A framed page of text, with its keys named underneath, in two layouts: the second has no blank
 * lines and hardly a margin. `body` is told how wide its text may be.
 */
export function panel(
  glyphs: Glyphs,
  width: number,
  title: string,
  body: (room: number) => readonly Piece[],
  keys: readonly string[] = [],
): Line[][] {
  const within = (room: number): Line[] => body(room).flatMap((row) => flowed(row, room));
  const roomy = ['', ...within(inside(width)), ''].map((row) => line('   ', row));
  const tight = within(width - 4).flatMap((row) => (widthOf(row) > 0 ? [line(' ', row)] : []));
  return [roomy, tight].map((rows) => [
    ...framed(glyphs, toned('heading', title), rows, width),
    ...hints(keys, width),
  ]);
}

export function notice(title: string, text: string): View {
  return (glyphs, width) => panel(glyphs, width, title, () => [text]);
}

/** On a screen with nothing to type, Q needs no Enter. */
export function unlessQuit(key: Key | null): Key | null {
  if (meansQuit(key?.text ?? '')) throw new Quit();
  return key;
}
