import type { Clues, Candidate } from './clues';
import type { Explanation } from './explanations';
import { layoutWeight, pairWeight, spotWeight, type Habit } from './habit';
import { addOver, boxRound, crosses, distance, type Cell, type Spot } from './spot';
import { SpotWeights } from './spot-weights';

/** Where the ships are, over all the layouts that fit. Maps are in reading order. */
export interface Estimate {
  /** The weight of those layouts: their number, if there is no habit. */
  readonly weight: number;
  /** The chance that a square holds a ship which has been hit. */
  readonly damaged: Float64Array;
  /** For each group, the chance that a square holds one of its ships which has not. */
  readonly hidden: readonly Float64Array[];
  /** The chance of a ship on each spot of each group, and then on each candidate of each hit. */
  readonly bySpot: Float64Array;
}

/** A power whose exponent is a mean: between two whole numbers it is taken as a straight line. */
function raised(base: number, exponent: number): number {
  let power = 1;
  let left = exponent;
  for (; left >= 1; left--) power *= base;
  return power * (1 - left + left * base);
}

/**
 * Chances over whole fleets. The ships that explain the hits are enumerated. The hidden ones are
 * counted each by itself, and then corrected for getting in the way of the others, pair by pair.
 */
export class Estimator {
  private readonly habit: Habit;
  private readonly groups: readonly SpotWeights[];
  /** For a ship of each group: at each of its spots, the share left to one of each group. */
  private readonly room: readonly (readonly (readonly number[])[])[];
  /** For each two groups, the mean of that share. */
  private readonly meanRoom: readonly (readonly number[])[];
  private readonly candidates = new Map<
    Candidate,
    { own: number; room: number[]; weight: number }
  >();

  constructor(
    private readonly clues: Clues,
    habit: Habit,
    /** Squares that are taken to hold no ship. */
    private readonly water: readonly Cell[],
  ) {
    this.habit = clues.clearance === 2 ? { ...habit, touch: 0 } : habit;
    this.groups = clues.groups.map(({ spots }) => {
      const weights = spots.map((spot) => this.weightOf(spot));
      return new SpotWeights(clues.size, spots, weights);
    });
    this.room = this.groups.map(({ spots }) =>
      this.groups.map((other) => other.sharesLeftBy(spots, this.habit.touch)),
    );
    this.meanRoom = this.groups.map((group, own) =>
      (this.room[own] ?? []).map((shares) => group.meanOf(shares)),
    );
  }

  estimate(explanations: readonly Explanation[]): Estimate {
    const stillHidden = this.groups.map(() => 0);
    let total = 0;
    for (const explanation of explanations) {
      const weight = this.weigh(explanation);
      total += weight;
      for (const candidate of explanation.candidates) this.about(candidate).weight += weight;
      explanation.hidden.forEach((ships, at) => {
        stillHidden[at] = (stillHidden[at] ?? 0) + ships * weight;
      });
    }
    const scale = total > 0 ? 1 / total : 0;
    const damaged = new Float64Array(this.clues.size ** 2);
    for (const [{ spot }, { weight }] of this.candidates) addOver(spot, damaged, weight * scale);
    const meanHidden = stillHidden.map((ships) => ships * scale);
    const candidatesByHit = this.clues.unresolvedHits.map(({ candidates }) =>
      candidates.map((candidate) => ({
        spot: candidate.spot,
        chance: (this.candidates.get(candidate)?.weight ?? 0) * scale,
      })),
    );
    const possible = candidatesByHit.map((all) => all.filter(({ chance }) => chance > 0));
    const bySpot: number[] = [];
    const hidden = this.groups.map((group, own) => {
      const chances = this.spread(group, own, meanHidden, possible);
      const map = new Float64Array(this.clues.size ** 2);
      group.spots.forEach((spot, at) => addOver(spot, map, chances[at] ?? 0));
      bySpot.push(...chances);
      return map;
    });
    for (const all of candidatesByHit) for (const { chance } of all) bySpot.push(chance);
    return {
      weight: total * layoutWeight(this.clues.wrecks, this.habit),
      damaged,
      hidden,
      bySpot: new Float64Array(bySpot),
    };
  }

  private weightOf(spot: Spot): number {
    return crosses(spot, this.water) ? 0 : spotWeight(spot, this.clues.wrecks, this.habit);
  }

  private about(candidate: Candidate): { own: number; room: number[]; weight: number } {
    let known = this.candidates.get(candidate);
    if (!known) {
      const own = this.weightOf(candidate.spot);
      const room = this.groups.map((group) => group.shareLeftBy(candidate.spot, this.habit.touch));
      this.candidates.set(candidate, (known = { own, room, weight: 0 }));
    }
    return known;
  }

  /** The weight of all the layouts that begin with this explanation. */
  private weigh({ candidates, hidden, weight: standsFor }: Explanation): number {
    let weight = standsFor;
    candidates.forEach((candidate, index) => {
      const { own, room } = this.about(candidate);
      weight *= own;
      for (let at = 0; at < hidden.length; at++) weight *= raised(room[at] ?? 0, hidden[at] ?? 0);
      for (let at = 0; at < index; at++) {
        weight *= pairWeight(candidate.spot, (candidates[at] ?? candidate).spot, this.habit.touch);
      }
    });
    hidden.forEach((ships, own) => {
      weight *= raised(this.groups[own]?.total ?? 0, ships);
      for (let other = 0; other <= own; other++) {
        const pairs = other === own ? (ships * (ships - 1)) / 2 : ships * (hidden[other] ?? 0);
        weight *= raised(this.meanRoom[own]?.[other] ?? 0, pairs);
      }
    });
    return weight;
  }

  /** Shares out a group's hidden ships among its spots. */
  private spread(
    { spots, weights }: SpotWeights,
    own: number,
    meanHidden: readonly number[],
    candidatesByHit: readonly (readonly { spot: Spot; chance: number }[])[],
  ): number[] {
    const shares = [...weights];
    this.room[own]?.forEach((room, other) => {
      const ships = Math.max(0, (meanHidden[other] ?? 0) - (other === own ? 1 : 0));
      if (ships === 0) return;
      for (let at = 0; at < shares.length; at++) {
        shares[at] = (shares[at] ?? 0) * raised(room[at] ?? 0, ships);
      }
    });
    // The candidates of one hit exclude each other, so their chances of being in the way add up.
    for (const candidates of candidatesByHit) {
      if (candidates.length === 0) continue;
      const reach = boxRound(candidates.map(({ spot }) => spot));
      spots.forEach((spot, at) => {
        if (distance(spot, reach) > 1) return;
        let left = 1;
        for (const candidate of candidates) {
          left -= candidate.chance * (1 - pairWeight(spot, candidate.spot, this.habit.touch));
        }
        shares[at] = (shares[at] ?? 0) * Math.max(0, left);
      });
    }
    let total = 0;
    for (const share of shares) total += share;
    const scale = total > 0 ? (meanHidden[own] ?? 0) / total : 0;
    for (let at = 0; at < shares.length; at++) shares[at] = (shares[at] ?? 0) * scale;
    return shares;
  }
}
