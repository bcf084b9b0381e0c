import { covers, type Cell, type Spot } from '../odds/spot';

/** One of the few layouts that still fit. */
export interface Possibility {
  readonly weight: number;
  /** Its ships, but for the wrecks whose place is known. */
  readonly ships: readonly Spot[];
  /** Their open squares. */
  readonly cells: readonly Cell[];
}

/** What a shot tells: that it missed, that it hit, or what it sank. */
type Answer = 'miss' | 'hit' | number | Spot;

/**
 * Looks ahead to the last ship. A shot is judged by the misses to be expected if it is fired now
 * and the likeliest square ever after, which is worked out over every possibility, with no dice.
 */
export class Endgame {
  /** How many times a possibility has been looked at, by which the search is capped. */
  private work = 0;
  private readonly tally: Float64Array;
  private readonly isOpen: boolean[];

  constructor(
    private readonly possibilities: readonly Possibility[],
    isOpen: readonly boolean[],
    /** For each square, a factor near 1 that settles near ties in the imagined shots. */
    private readonly favour: Float64Array,
    private readonly showsOutline: boolean,
  ) {
    this.isOpen = [...isOpen];
    this.tally = new Float64Array(isOpen.length);
  }

  /** Judges the candidates in order until the effort is spent. The earlier wins a tie. */
  best(candidates: readonly Cell[], effort: number): Cell | undefined {
    let [best, fewest] = [candidates[0], Infinity];
    for (const cell of candidates) {
      if (this.work > effort) break;
      const misses = this.missesAfter(cell, this.possibilities);
      if (misses < fewest * (1 - 1e-9)) [best, fewest] = [cell, misses];
    }
    return best;
  }

  private missesAfter(cell: Cell, possibilities: readonly Possibility[]): number {
    this.work += possibilities.length;
    this.isOpen[cell] = false;
    const answers: Answer[] = [];
    const groups: Possibility[][] = [];
    let misses = 0;
    for (const possibility of possibilities) {
      const answer = this.answer(cell, possibility);
      if (answer === 'miss') misses += possibility.weight;
      // Tested first, since reading an array at -1 is many times slower than at any real index.
      const at = answers.indexOf(answer);
      if (at >= 0) {
        groups[at]?.push(possibility);
      } else {
        answers.push(answer);
        groups.push([possibility]);
      }
    }
    for (const group of groups) {
      const next = group.length > 1 ? this.likeliest(group) : null;
      if (next !== null) misses += this.missesAfter(next, group);
    }
    this.isOpen[cell] = true;
    return misses;
  }

  private answer(cell: Cell, { ships }: Possibility): Answer {
    for (const ship of ships) {
      if (!covers(ship, cell)) continue;
      for (const other of ship.cells) if (this.isOpen[other]) return 'hit';
      return this.showsOutline ? ship : ship.cells.length;
    }
    return 'miss';
  }

  /** `null` once every ship is sunk. */
  private likeliest(possibilities: readonly Possibility[]): Cell | null {
    const { tally, isOpen, favour } = this;
    let best: Cell | null = null;
    let highest = 0;
    tally.fill(0);
    for (const { cells, weight } of possibilities) {
      for (const cell of cells) {
        if (!isOpen[cell]) continue;
        const score = (tally[cell] = (tally[cell] ?? 0) + weight * (favour[cell] ?? 1));
        if (score > highest) {
          best = cell;
          highest = score;
        }
      }
    }
    return best;
  }
}
