import type { Clues, ShipGroup } from '../odds/clues';

/** How many times likelier a net is for each square that it does without. */
const SMALLER_NET_ODDS = 4;

/** Which nets are cast. A net is a set of squares that a hidden ship of one length cannot slip through. */
export interface Netting {
  /** How much each counts: that of the smallest hidden ship, then that of the next length up. */
  readonly strengths: readonly number[];
  /** Rounds of working out. With fewer, a net is less settled on one pattern. */
  readonly sweeps: number;
}

export const ONE_NET: Netting = { strengths: [1], sweeps: 10 };
/** For one who is unsure how the fleet is hidden. It wins back about a tenth of a shot. */
export const TWO_NETS: Netting = { strengths: [1, 0.8], sweeps: 4 };

/** For each square, its chances of being in each net, added up by their strengths. */
export function netShares({ size, groups }: Clues, { strengths, sweeps }: Netting): Float64Array {
  const hidden = groups.filter(({ spots }) => spots.length > 0).sort((a, b) => a.length - b.length);
  return hidden.slice(0, strengths.length).reduce(
    (shares, group, rank) => {
      const chances = netChances(group, size, sweeps);
      return shares.map((share, cell) => share + (strengths[rank] ?? 0) * (chances[cell] ?? 0));
    },
    new Float64Array(size ** 2),
  );
}

/**
 * Each square's chance of being in a net that crosses every one of these spots, small nets counting
 * for more. On open water that is a chequerboard or its like; it bends round what has been fired at.
 *
 * The chances come from belief propagation, in which each spot in turn tells its squares how badly
 * it needs each of them, given how likely the others are to be left out.
 */
function netChances({ spots, length }: ShipGroup, size: number, sweeps: number): Float64Array {
  const oddsOfLeavingOut = new Float64Array(size ** 2).fill(SMALLER_NET_ODDS);
  const messages = new Float64Array(spots.length * length).fill(1);
  const leftOut = new Float64Array(length);
  // A gunboat's net is every square, which needs no working out.
  for (let sweep = 0; sweep < (length > 1 ? sweeps : 0); sweep++) {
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
