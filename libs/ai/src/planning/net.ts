import type { Clues } from '../odds/clues';

/** How many times likelier a net is for each square that it does without. */
const SMALLER_NET_ODDS = 4;
const SWEEPS = 10;

/**
 * A net is a set of squares that the smallest hidden ship cannot slip through: every spot left to
 * it crosses one. This gives each square's chance of being in a net, small nets counting for more.
 * On open water that is a chequerboard or its like; it bends round whatever has been fired at.
 *
 * The chances come from belief propagation, in which each spot in turn tells its squares how badly
 * it needs each of them, given how likely the others are to be left out.
 */
export function netChances({ size, groups }: Clues): Float64Array {
  const [smallest] = groups
    .filter(({ spots }) => spots.length > 0)
    .sort((a, b) => a.length - b.length);
  if (!smallest) return new Float64Array(size ** 2);
  const { spots, length } = smallest;

  const oddsOfLeavingOut = new Float64Array(size ** 2).fill(SMALLER_NET_ODDS);
  const messages = new Float64Array(spots.length * length).fill(1);
  const leftOut = new Float64Array(length);
  // A gunboat's net is every square, which needs no working out.
  for (let sweep = 0; sweep < (length > 1 ? SWEEPS : 0); sweep++) {
    let first = 0;
    for (const { cells } of spots) {
      let allLeftOut = 1;
      for (let at = 0; at < length; at++) {
        const cell = cells[at] ?? 0;
        const odds = (oddsOfLeavingOut[cell] ?? 0) / (messages[first + at] ?? 1);
        oddsOfLeavingOut[cell] = odds;
        allLeftOut *= leftOut[at] = odds / (1 + odds);
      }
      for (let at = 0; at < length; at++) {
        const cell = cells[at] ?? 0;
        const message = (messages[first + at] = 1 - allLeftOut / (leftOut[at] ?? 1));
        oddsOfLeavingOut[cell] = (oddsOfLeavingOut[cell] ?? 0) * message;
      }
      first += length;
    }
  }
  return oddsOfLeavingOut.map((odds) => 1 / (1 + odds));
}
