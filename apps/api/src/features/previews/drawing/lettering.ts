import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, type Font } from 'fontkit';
import { element, escaped } from '../markup';
import { PALETTE } from './palette';

interface Typeface {
  readonly family: string;
  readonly file: string;
  readonly font: Font;
}

/** The bundler puts the fonts beside the worker, because a server may have none of its own. */
function typeface(family: string): Typeface {
  const file = join(__dirname, 'fonts', `${family.replace(' ', '')}.ttf`);
  const font = create(readFileSync(file));
  if (!('layout' in font)) throw new Error(`${file} is not a single font.`);
  return { family, file, font };
}

const DISPLAY = typeface('Fraunces');
/** It adds Greek and Cyrillic. */
const TEXT = typeface('Inter');
/** It adds Arabic, Hebrew, Armenian and Georgian, among others. */
const FALLBACK = typeface('DejaVu Sans');

export const FONT_FILES = [DISPLAY, TEXT, FALLBACK].map(({ file }) => file);

const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]|\u20E3/gu;
/** All but the one that keeps Persian letters apart. */
const INVISIBLE = /(?!\u200C)\p{Default_Ignorable_Code_Point}/gu;

function covers({ font }: Typeface, text: string): boolean {
  return Array.from(text).every((sign) => font.hasGlyphForCodePoint(sign.codePointAt(0) ?? 0));
}

/** A name as the fonts can write it, without emoji or towers of accents. If they cannot, the stand-in. */
export function legible(name: string, standIn: string): string {
  const plain = name
    .replace(EMOJI, '')
    .replace(INVISIBLE, '')
    .normalize('NFKC')
    .replace(/(\p{M}{2})\p{M}+/gu, '$1')
    .replace(/\s+/g, ' ')
    .trim();
  return plain && [TEXT, FALLBACK].some((face) => covers(face, plain)) ? plain : standIn;
}

export interface Line {
  readonly x: number;
  /** Of the baseline. */
  readonly y: number;
  readonly size: number;
  /** A line that would be wider is set smaller. */
  readonly width: number;
  readonly isDisplay?: boolean;
  readonly anchor?: 'middle' | 'end';
  readonly fill?: string;
}

function typefaceFor(text: string, isDisplay: boolean): Typeface {
  const choices = isDisplay ? [DISPLAY, TEXT] : [TEXT];
  return choices.find((face) => covers(face, text)) ?? FALLBACK;
}

/** How wide a text is, as a multiple of its size. */
export function emsOf(text: string, isDisplay: boolean): number {
  const { font } = typefaceFor(text, isDisplay);
  return font.layout(text).advanceWidth / font.unitsPerEm;
}

export function drawText(text: string, line: Line): string {
  const { x, y, size, width, isDisplay = false, anchor, fill = PALETTE.text } = line;
  const [{ family }, ems] = [typefaceFor(text, isDisplay), emsOf(text, isDisplay)];
  const style = { 'font-family': family, 'font-size': Math.min(size, width / ems) };
  return element('text', { x, y, fill, 'text-anchor': anchor, ...style }, escaped(text));
}
