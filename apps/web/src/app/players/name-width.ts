const WIDE = /[MWmw@%]|\P{ASCII}/u;
const CAPITAL = /[A-Z]/;

function widthOf(letter: string): number {
  if (WIDE.test(letter)) return 1.1;
  return CAPITAL.test(letter) ? 0.8 : 0.6;
}

/** A generous guess, in ems, at how wide a heading's longest word is, so that it can be made to fit. */
export function widestWord(name: string): number {
  const words = name.split(/\s/).map((word) => Array.from(word, widthOf));
  return Math.max(1, ...words.map((widths) => widths.reduce((sum, width) => sum + width, 0)));
}
