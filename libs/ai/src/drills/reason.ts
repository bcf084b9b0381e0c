import { sameSquare, squareIndex, type Sector, type Square } from '@battleship/engine';
import { unresolvedHits } from '../levels/unresolved-hits';
import { readClues } from '../odds/clues';
import type { Spot } from '../odds/spot';
import { judge, type Drill } from './judge';
import { sectorOf } from './position';

/**
 * Why the best square is good. `ways` counts each ship that is left by itself, as a player can: the
 * places where it fits over that square, and over the hits that the code speaks of.
 */
export type Merit =
  /** One ship could lie over it and two or more hits. */
  | { readonly code: 'line'; readonly ways: number }
  /** One ship could lie over it and a hit. */
  | { readonly code: 'hit'; readonly ways: number }
  /** It is inside a sonar contact that no hit has explained. */
  | { readonly code: 'contact'; readonly ways: number }
  /** No square has more ways. */
  | { readonly code: 'room'; readonly ways: number }
  /** Another square has more ways, so it wins only once whole fleets are counted. */
  | { readonly code: 'fleets'; readonly ways: number };

/** What is wrong with another square. */
export type Flaw =
  /** Sonar found no ship there. */
  | { readonly code: 'clear' }
  /** No ship that is left fits over it. */
  | { readonly code: 'noFit' }
  /** No ship could lie over it and a hit. */
  | { readonly code: 'away' }
  /** A ship could lie over it and one hit, but not two. */
  | { readonly code: 'offLine' }
  | { readonly code: 'outsideContact' }
  /** It has fewer of the ways that the merit counts. */
  | { readonly code: 'fewerWays'; readonly ways: number };

export interface Reason {
  readonly merit: Merit;
  /** `null` for a right answer, and for a wrong one that only the count of whole fleets shows up. */
  readonly flaw: Flaw | null;
}

/** A place for `ships` ships of one length, over so many hits that no wreck accounts for. */
interface Way {
  readonly spot: Spot;
  readonly ships: number;
  readonly hits: number;
}

function waysIn(sector: Sector): Way[] {
  const clues = readClues(sector);
  const live = new Set(unresolvedHits(sector).map((square) => squareIndex(square, sector.size)));
  const unhit = clues.groups.flatMap(({ spots, count }) =>
    spots.map((spot) => ({ spot, ships: count, hits: 0 })),
  );
  const damaged = clues.unresolvedHits
    .flatMap(({ candidates }) => candidates)
    .flatMap(({ group, spot, hits }) => {
      const ships = clues.groups[group];
      const isClearOfWrecks = spot.cells.every((cell) => clues.isOpen[cell] || live.has(cell));
      return ships && !ships.isSunk && isClearOfWrecks ? [{ spot, ships: ships.count, hits }] : [];
    });
  return [...unhit, ...damaged];
}

/** The hits that each of a merit's ways must cover. */
const LEAST_HITS = { line: 2, hit: 1, contact: 0, room: 0, fleets: 0 } as const;

class Explanation {
  private readonly ways: readonly Way[];

  constructor(private readonly sector: Sector) {
    this.ways = waysIn(sector);
  }

  meritOf(best: Square): Merit {
    for (const code of ['line', 'hit'] as const) {
      const ways = this.waysOver(best, LEAST_HITS[code]);
      if (ways > 0) return { code, ways };
    }
    const ways = this.waysOver(best, 0);
    if (this.sector.isInContact(best)) return { code: 'contact', ways };
    const isRoomiest = this.sector
      .possibleSquares()
      .every((other) => sameSquare(other, best) || this.waysOver(other, 0) <= ways);
    return { code: isRoomiest ? 'room' : 'fleets', ways };
  }

  flawOf(square: Square, merit: Merit): Flaw | null {
    if (this.sector.isClear(square)) return { code: 'clear' };
    if (this.waysOver(square, 0) === 0) return { code: 'noFit' };
    if (merit.code === 'contact' && !this.sector.isInContact(square))
      return { code: 'outsideContact' };
    const ways = this.waysOver(square, LEAST_HITS[merit.code]);
    if (ways === 0) return { code: this.waysOver(square, 1) > 0 ? 'offLine' : 'away' };
    return ways < merit.ways ? { code: 'fewerWays', ways } : null;
  }

  private waysOver(square: Square, leastHits: number): number {
    const cell = squareIndex(square, this.sector.size);
    return this.ways
      .filter(({ spot, hits }) => hits >= leastHits && spot.cells.includes(cell))
      .reduce((sum, { ships }) => sum + ships, 0);
  }
}

/** Explains the `bestSquare` that `judge` gives for this answer. It counts no layouts, so it is quick. */
export function reasonFor(drill: Drill, answer: Square): Reason {
  const { isRight, bestSquare } = judge(drill, answer);
  const explanation = new Explanation(sectorOf(drill.position));
  const merit = explanation.meritOf(bestSquare);
  return { merit, flaw: isRight ? null : explanation.flawOf(answer, merit) };
}
