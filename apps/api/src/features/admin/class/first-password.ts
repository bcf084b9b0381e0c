import { randomText, type Random } from '@battleship/engine';

// None of these looks like another, and no two of them spell anything.
const FIRST_LETTERS = 'cdhjnrtx';
const SECOND_LETTERS = 'fkmrvwx';
const DIGITS = '234579';

/** Such as `hk472-dm935-tv247`, which a child can copy in any language: one of 2^40. */
export function firstPassword(random: Random): string {
  const group = (): string =>
    randomText(random, FIRST_LETTERS, 1) +
    randomText(random, SECOND_LETTERS, 1) +
    randomText(random, DIGITS, 3);
  return [group(), group(), group()].join('-');
}
