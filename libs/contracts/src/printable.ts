/**
 * Control characters, halves of surrogate pairs, line breaks, and the invisible marks that reorder
 * text. The two joiners are allowed, because several scripts and emoji are spelled with them.
 */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]|(?![\u200c\u200d])\p{Cf}/u;
const EVERY_UNPRINTABLE = new RegExp(UNPRINTABLE, 'gu');

/** Text from elsewhere, made safe to print: whatever could steer a terminal or reorder a line is replaced. */
export function printable(text: string): string {
  return text.replace(EVERY_UNPRINTABLE, '\ufffd');
}
