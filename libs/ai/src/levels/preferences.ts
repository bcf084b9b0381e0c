import { pick, sameSquare, type Random, type Square } from '@battleship/engine';

/** Takes `count` different squares: at random from the first list, then from the next, and so on. */
export function takeInOrderOfPreference(
  preferences: readonly (readonly Square[])[],
  count: number,
  random: Random,
): Square[] {
  const taken: Square[] = [];
  for (const squares of preferences) {
    while (taken.length < count) {
      const left = squares.filter((square) => !taken.some((other) => sameSquare(other, square)));
      if (left.length === 0) break;
      taken.push(pick(random, left));
    }
  }
  return taken;
}
