import type { Clues } from './clues';
import type { Explanation } from './explanations';
import { addOver, distance, type Spot } from './spot';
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

/**
 * The chance that each square holds a ship, by counting every layout. `null` if that would take
 * more than `effort` steps, a step being one placing of all ships but the last two.
 */
export function countExactly(
  clues: Clues,
  explanations: readonly Explanation[],
  effort: number,
): number[] | null {
  // Gunboats that may touch fit any square that is left, so they need no counting either.
  const shortest = clues.clearance === 1 ? 2 : 1;
  const singles = clues.groups.find(({ length }) => length < shortest)?.count ?? 0;
  const work = explanations.map((explanation) => ({
    explanation,
    ships: hiddenShips(clues, explanation, shortest),
  }));
  const steps = work.reduce(
    (sum, { ships }) => sum + ships.slice(0, -2).reduce((ways, { length }) => ways * length, 1),
    0,
  );
  if (steps > effort) return null;

  const counter = new Counter(clues);
  let layouts = 0;
  for (const { explanation, ships } of work) {
    const { candidates, weight } = explanation;
    layouts +=
      weight *
      counter.beside(
        candidates.map(({ spot }) => spot),
        ships,
        weight,
      );
  }
  const chances = Array.from(counter.covering, (count) => count / layouts);
  const left = chances.reduce(
    (sum, chance, cell) => sum + (clues.isOpen[cell] ? 1 - chance : 0),
    0,
  );
  return singles === 0
    ? chances
    : chances.map((chance) => chance + ((1 - chance) * singles) / left);
}
