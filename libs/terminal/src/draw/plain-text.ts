import { widthOf } from './line';

// Both keep a text's width and its control codes, so they can be applied to a finished screen.

const PLAINER: readonly (readonly [RegExp, string])[] = [
  [/[\u00a0\u2009\u202f]/g, ' '],
  [/[‘’‚‹›]/g, "'"],
  [/[“”„«»]/g, '"'],
  [/[‐‑–—−]/g, '-'],
  [/[…·]/g, '.'],
  [/×/g, 'x'],
];

/** With ASCII's spaces and punctuation for the typographer's, which messages and `Intl` use. */
export function withPlainPunctuation(text: string): string {
  return PLAINER.reduce((plainer, [marks, plain]) => plainer.replace(marks, plain), text);
}

/** A letter loses its accents, and whatever else ASCII lacks becomes question marks. */
export function inAscii(text: string): string {
  return withPlainPunctuation(text)
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .replace(/\P{ASCII}+/gu, (run) => '?'.repeat(widthOf(run.normalize())));
}
