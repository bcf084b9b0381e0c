import { afterMisses, type Clues } from './clues';
import { NOTHING, termsOf } from './contacts';
import type { Explanation } from './explanations';
import { addOver, crosses, distance, type Cell, type Spot } from './spot';
import { SpotWeights } from './spot-weights';

type Choices = readonly Spot[];

/** The spots of each ship that an explanation leaves hidden, those with the fewest first. */
function hiddenShips(clues: Clues, { hidden }: Explanation, shortest: number): Choices[] {
  return clues.groups
    .flatMap(({ spots, length }, at) =>
      length < shortest ? [] : new Array<Choices>(hidden[at] ?? 0).fill(spots),
    )
    .sort((a, b) => a.length - b.length);
}

class Counter {
  /** For each square, the number of layouts with a ship on it. */
  readonly covering: Float64Array;

  constructor(private readonly clues: Clues) {
    this.covering = new Float64Array(clues.size ** 2);
  }

  /** The ways to place these ships clear of some others, which are added to the count as well. */
  beside(placed: readonly Spot[], ships: readonly Choices[], weight: number): number {
    const { clearance } = this.clues;
    const isClear = (spot: Spot): boolean =>
      placed.every((other) => distance(spot, other) >= clearance);
    const ways = this.place(
      ships.map((spots) => spots.filter(isClear)),
      weight,
    );
    for (const spot of placed) addOver(spot, this.covering, ways * weight);
    return ways;
  }

  private place([first, ...rest]: readonly Choices[], weight: number): number {
    if (!first) return 1;
    const [second, third] = rest;
    if (third) return first.reduce((ways, spot) => ways + this.beside([spot], rest, weight), 0);
    if (second) this.lastPair(second, first, weight);
    return this.lastPair(first, second, weight);
  }

  /** The last two ships need no enumerating: each spot of one knows how many it leaves the other. */
  private lastPair(spots: Choices, partner: Choices | undefined, weight: number): number {
    const { size, clearance } = this.clues;
    const other =
      partner &&
      new SpotWeights(
        size,
        partner,
        partner.map(() => 1),
      );
    return spots.reduce((total, spot) => {
      const ways = other?.leftBy(spot, clearance === 1 ? 1 : 0) ?? 1;
      addOver(spot, this.covering, ways * weight);
      return total + ways;
    }, 0);
  }
}

/** Gunboats that may touch fit any square that is left, so they need no placing one by one. */
function shortestPlaced({ clearance }: Clues): number {
  return clearance === 1 ? 2 : 1;
}

export interface Count {
  /** In proportion to the number of layouts, by a factor that no further miss changes. */
  readonly layouts: number;
  /** The chance that each square holds a ship. */
  readonly chances: readonly number[];
}

/** Over the layouts that leave these squares empty, whether or not they cross the contacts. */
function countWithout(
  all: Clues,
  explanations: readonly Explanation[],
  water: readonly Cell[],
): Count {
  const clues = afterMisses(all, water);
  const shortest = shortestPlaced(clues);
  const counter = new Counter(clues);
  let layouts = 0;
  for (const explanation of explanations) {
    const placed = explanation.candidates.map(({ spot }) => spot);
    if (placed.some((spot) => crosses(spot, water))) continue;
    const { weight } = explanation;
    layouts += weight * counter.beside(placed, hiddenShips(clues, explanation, shortest), weight);
  }
  const chances = Array.from(counter.covering, (count) => count / (layouts || 1));
  const singles = clues.groups.find(({ length }) => length < shortest)?.count ?? 0;
  if (singles === 0) return { layouts, chances };

  const left = chances.reduce(
    (sum, chance, cell) => sum + (clues.isOpen[cell] ? 1 - chance : 0),
    0,
  );
  for (let taken = 0; taken < singles; taken++) layouts *= Math.max(0, Math.round(left) - taken);
  const withSingles = (chance: number, cell: Cell): number =>
    clues.isOpen[cell] && layouts > 0 ? chance + ((1 - chance) * singles) / left : chance;
  return { layouts, chances: chances.map(withSingles) };
}

/**
 * Counts every layout that leaves `misses` empty. `null` if that would take more than `effort`
 * steps, a step being one placing of all ships but the last two.
 */
export function countExactly(
  clues: Clues,
  explanations: readonly Explanation[],
  effort: number,
  misses: readonly Cell[] = [],
): Count | null {
  const steps = explanations.reduce((sum, explanation) => {
    const ships = hiddenShips(clues, explanation, shortestPlaced(clues));
    return sum + ships.slice(0, -2).reduce((ways, { length }) => ways * length, 1);
  }, 0);
  if (steps * 2 ** clues.contacts.length > effort) return null;
  if (clues.contacts.length === 0) return countWithout(clues, explanations, misses);

  const terms = termsOf(clues.contacts).map(({ sign, water }) => {
    const { layouts, chances } = countWithout(clues, explanations, [...misses, ...water]);
    return { layouts: sign * layouts, chances };
  });
  const layouts = terms.reduce((sum, term) => sum + term.layouts, 0);
  const chances = clues.isOpen.map((_, cell) => {
    const covering = terms.reduce((sum, term) => sum + term.layouts * (term.chances[cell] ?? 0), 0);
    return layouts > 0 && covering > NOTHING * layouts ? covering / layouts : 0;
  });
  return { layouts, chances };
}
