import { meansQuit } from '@battleship/engine';
import { Quit, type View } from '../deck/deck';
import type { Key } from '../deck/keys';
import { framed } from '../draw/frames';
import type { Glyphs } from '../draw/glyphs';
import {
  clipped,
  line,
  toned,
  WIDTH,
  wrapped,
  type Line,
  type Piece,
  type Tone,
} from '../draw/line';

/** How wide the text inside a panel may be. */
export const INNER = WIDTH - 8;

export function paragraph(text: string, tone?: Tone, width = INNER): Line[] {
  return wrapped(text, width).map((row) => line({ text: row, tone }));
}

export const hint = (text: string): Line => clipped(toned('quiet', ` ${text}`), WIDTH);

/** A framed page of text, with its keys named underneath. */
export function panel(glyphs: Glyphs, title: string, body: readonly Piece[], keys = ''): Line[] {
  const rows = ['', ...body, ''].map((row) => line('   ', row));
  return [...framed(glyphs, toned('heading', title), rows), ...(keys ? [hint(keys)] : [])];
}

export function notice(title: string, text: string, keys = ''): View {
  return (glyphs) => [panel(glyphs, title, paragraph(text), keys)];
}

/** On a screen with nothing to type, Q needs no Enter. */
export function unlessQuit(key: Key | null): Key | null {
  if (meansQuit(key?.text ?? '')) throw new Quit();
  return key;
}
