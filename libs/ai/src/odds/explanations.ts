import type { Clues, Candidate, UnresolvedHit } from './clues';
import { NO_HABIT, type Habit } from './habit';
import { distance } from './spot';

/** One way in which ships could account for every unresolved hit. */
export interface Explanation {
  readonly candidates: readonly Candidate[];
  /** For each group, how many of its ships that leaves unhit. */
  readonly hidden: readonly number[];
  /** How many explanations it stands for: ships of one length can swap, and sampling drops some. */
  readonly weight: number;
  /** A rough guess at its share of all layouts, by which samples are drawn. */
  readonly promise: number;
}

export interface Explanations {
  readonly found: readonly Explanation[];
  /** Otherwise there were too many, and these are a weighted sample. */
  readonly areAll: boolean;
}

/** About one square in this many holds a ship, so explaining one more hit is that much likelier. */
export const SQUARES_PER_HIT = 5;

function extend(
  partial: Explanation,
  { cell, candidates }: UnresolvedHit,
  clues: Clues,
  liking: Habit['liking'],
): Explanation[] {
  if (partial.candidates.some(({ spot }) => spot.cells.includes(cell))) return [partial];
  const longer: Explanation[] = [];
  for (const candidate of candidates) {
    const ships = partial.hidden[candidate.group] ?? 0;
    if (ships === 0) continue;
    if (partial.candidates.some(({ spot }) => distance(spot, candidate.spot) < clues.clearance))
      continue;
    const hidden = [...partial.hidden];
    hidden[candidate.group] = ships - 1;
    const elsewhere = Math.max(1, clues.groups[candidate.group]?.spots.length ?? 0);
    longer.push({
      candidates: [...partial.candidates, candidate],
      hidden,
      weight: partial.weight * ships,
      promise:
        (partial.promise * ships * SQUARES_PER_HIT ** candidate.hits * liking(candidate.spot)) /
        elsewhere,
    });
  }
  return longer;
}

/** Keeps the promising, and an even sample of the rest, each weighted for those that it replaces. */
function thinOut(partials: readonly Explanation[], width: number): Explanation[] {
  let threshold = Infinity;
  for (let round = 0; round < 3; round++) {
    let [places, rest] = [width, 0];
    for (const { promise } of partials) {
      if (promise > threshold) places--;
      else rest += promise;
    }
    threshold = rest / Math.max(1, places);
  }
  const kept: Explanation[] = [];
  let owed = 0.5;
  for (const partial of partials) {
    const chance = Math.min(1, partial.promise / threshold);
    owed += chance;
    if (owed < 1) continue;
    owed -= 1;
    kept.push({ ...partial, weight: partial.weight / chance, promise: partial.promise / chance });
  }
  return kept;
}

/**
 * Covers the unresolved hits one after another, and carries about `effort` explanations over them all.
 * A sample keeps more of those that `liking` favours.
 */
export function explain(clues: Clues, effort: number, liking = NO_HABIT.liking): Explanations {
  const width = Math.ceil(effort / Math.max(1, clues.unresolvedHits.length));
  const hidden = clues.groups.map(({ count }) => count);
  let found: Explanation[] = [{ candidates: [], hidden, weight: 1, promise: 1 }];
  let areAll = true;
  for (const hit of clues.unresolvedHits) {
    found = found.flatMap((partial) => extend(partial, hit, clues, liking));
    if (found.length <= width) continue;
    found = thinOut(found, width);
    areAll = false;
  }
  return { found, areAll };
}
