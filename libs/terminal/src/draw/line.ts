import { printable } from '@battleship/contracts/plain';
import type { Span as MessageSpan } from '@battleship/words';
import stringWidth from 'string-width';

/** What a piece of text means. Each display decides how that looks. */
export type Tone = 'heading' | 'frame' | 'good' | 'danger' | 'wreck' | 'quiet' | 'water' | 'strong';

export interface Span {
  readonly text: string;
  readonly tone?: Tone;
  readonly isInverse?: boolean;
  /** The terminal's cursor stands at its end. */
  readonly hasCursor?: boolean;
  /** What is typed here is not to be echoed. */
  readonly isSecret?: boolean;
}

export type Line = readonly Span[];
/** Anything that can be part of a line. */
export type Piece = string | Span | Line;

/** Every screen is laid out for this many columns. */
export const WIDTH = 80;
/** And again for this many, which is two compact 10 x 10 boards, and can be read on an upright phone. */
export const NARROW = 54;

export const toned = (tone: Tone, text: string): Span => ({ tone, text });

/** All text passes through here, so none, whoever sent it, can hold a control code. */
export function line(...pieces: readonly Piece[]): Line {
  return pieces
    .flat()
    .map((piece) => (typeof piece === 'string' ? { text: piece } : piece))
    .map((span) => ({ ...span, text: printable(span.text.replaceAll('\n', ' ')) }));
}

/** ASCII and the frames, which are nearly all of a screen, and take one column each. */
const SINGLE_WIDTH = /^[ -~─-█]*$/;

/** `string-width` segments all text and tests it for emoji, which is too slow for every square at every key. */
function columnsOf(text: string): number {
  return SINGLE_WIDTH.test(text) ? text.length : stringWidth(text);
}

/** A message with tags, in which whatever is tagged has this tone. */
export function emphasised(tone: Tone, message: readonly MessageSpan[]): Line {
  return line(...message.map(({ text, tag }) => (tag ? toned(tone, text) : text)));
}

export function widthOf(...pieces: readonly Piece[]): number {
  return line(...pieces).reduce((width, { text }) => width + columnsOf(text), 0);
}

/** As much of the text's start as fits, never half a character. */
function prefixOf(text: string, width: number): string {
  if (columnsOf(text) <= width) return text;
  let prefix = '';
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (columnsOf(prefix + segment) > width) break;
    prefix += segment;
  }
  return prefix;
}

/** No wider than this. */
export function clipped(piece: Piece, width: number): Line {
  let room = width;
  return line(piece).map((span) => {
    const text = prefixOf(span.text, room);
    room = text === span.text ? room - columnsOf(text) : 0;
    return { ...span, text };
  });
}

/** Exactly this wide. */
export function fitted(piece: Piece, width: number): Line {
  const kept = clipped(piece, width);
  return line(kept, ' '.repeat(width - widthOf(kept)));
}

export function centred(piece: Piece, width: number): Line {
  return line(' '.repeat(Math.max(0, (width - widthOf(piece)) >> 1)), piece);
}

/** Breaks at spaces, and inside a word only if that is wider than a line. */
export function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  for (let rest = printable(text.replaceAll('\n', ' ')); rest !== '';) {
    const most = prefixOf(rest, width) || rest;
    const space = most === rest ? -1 : rest.lastIndexOf(' ', most.length);
    const taken = space > 0 ? rest.slice(0, space) : most;
    lines.push(taken);
    rest = rest.slice(taken.length).trimStart();
  }
  return lines;
}
