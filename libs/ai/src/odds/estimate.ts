import type { Clues, Lead } from './clues';
import type { Explanation } from './explanations';
import { layoutWeight, pairWeight, spotWeight, type Habit } from './habit';
import { addOver, type Spot } from './spot';
import { Whereabouts } from './whereabouts';

/** Where the ships are, over all the layouts that fit. Maps are in reading order. */
export interface Estimate {
  /** The weight of those layouts: their number, if there is no habit. */
  readonly weight: number;
  /** The chance that a square holds a ship which has been hit. */
  readonly wounded: Float64Array;
  /** For each squadron, the chance that a square holds one of its ships which has not. */
  readonly hidden: readonly Float64Array[];
}

/** A power whose exponent is a mean: between two whole numbers it is taken as a straight line. */
function raised(base: number, exponent: number): number {
  let power = 1;
  let left = exponent;
  for (; left >= 1; left--) power *= base;
  return power * (1 - left + left * base);
}

/**
 * Chances over whole fleets. The ships that explain the wounds are enumerated. The hidden ones are
 * counted each by itself, and then corrected for getting in the way of the others, pair by pair.
 */
class Estimator {
  private readonly habit: Habit;
  private readonly squadrons: readonly Whereabouts[];
  /** For a ship of each squadron: at each of its spots, the share left to one of each squadron. */
  private readonly room: readonly (readonly (readonly number[])[])[];
  /** For each two squadrons, the mean of that share. */
  private readonly meanRoom: readonly (readonly number[])[];
  private readonly leads = new Map<Lead, { own: number; room: number[]; weight: number }>();

  constructor(
    private readonly clues: Clues,
    habit: Habit,
  ) {
    this.habit = clues.clearance === 2 ? { ...habit, touch: 0 } : habit;
    this.squadrons = clues.squadrons.map(({ spots }) => {
      const weights = spots.map((spot) => spotWeight(spot, clues.wrecks, this.habit));
      return new Whereabouts(clues.size, spots, weights);
    });
    this.room = this.squadrons.map(({ spots }) =>
      this.squadrons.map((other) => spots.map((spot) => this.shareLeft(other, spot))),
    );
    this.meanRoom = this.squadrons.map(({ weights, total }, own) =>
      (this.room[own] ?? []).map(
        (shares) =>
          shares.reduce((sum, share, at) => sum + share * (weights[at] ?? 0), 0) / (total || 1),
      ),
    );
  }

  estimate(explanations: readonly Explanation[]): Estimate {
    const stillHidden = this.squadrons.map(() => 0);
    let total = 0;
    for (const explanation of explanations) {
      const weight = this.weigh(explanation);
      total += weight;
      for (const lead of explanation.leads) this.about(lead).weight += weight;
      explanation.hidden.forEach((ships, at) => {
        stillHidden[at] = (stillHidden[at] ?? 0) + ships * weight;
      });
    }
    const scale = total > 0 ? 1 / total : 0;
    const wounded = new Float64Array(this.clues.size ** 2);
    for (const [{ spot }, { weight }] of this.leads) addOver(spot, wounded, weight * scale);
    const meanHidden = stillHidden.map((ships) => ships * scale);
    const leadsByWound = this.clues.wounds.map(({ leads }) =>
      leads
        .map((lead) => ({ spot: lead.spot, chance: (this.leads.get(lead)?.weight ?? 0) * scale }))
        .filter(({ chance }) => chance > 0),
    );
    return {
      weight: total * layoutWeight(this.clues.wrecks, this.habit),
      wounded,
      hidden: this.squadrons.map((squadron, at) =>
        this.spread(squadron, at, meanHidden, leadsByWound),
      ),
    };
  }

  private shareLeft(squadron: Whereabouts, spot: Spot): number {
    return squadron.leftBy(spot, this.habit.touch) / (squadron.total || 1);
  }

  private about(lead: Lead): { own: number; room: number[]; weight: number } {
    let known = this.leads.get(lead);
    if (!known) {
      const own = spotWeight(lead.spot, this.clues.wrecks, this.habit);
      const room = this.squadrons.map((squadron) => this.shareLeft(squadron, lead.spot));
      this.leads.set(lead, (known = { own, room, weight: 0 }));
    }
    return known;
  }

  /** The weight of all the layouts that begin with this explanation. */
  private weigh({ leads, hidden, weight: standsFor }: Explanation): number {
    let weight = standsFor;
    leads.forEach((lead, index) => {
      const { own, room } = this.about(lead);
      weight *= own;
      for (let at = 0; at < hidden.length; at++) weight *= raised(room[at] ?? 0, hidden[at] ?? 0);
      for (let at = 0; at < index; at++) {
        weight *= pairWeight(lead.spot, (leads[at] ?? lead).spot, this.habit.touch);
      }
    });
    hidden.forEach((ships, own) => {
      weight *= raised(this.squadrons[own]?.total ?? 0, ships);
      for (let other = 0; other <= own; other++) {
        const pairs = other === own ? (ships * (ships - 1)) / 2 : ships * (hidden[other] ?? 0);
        weight *= raised(this.meanRoom[own]?.[other] ?? 0, pairs);
      }
    });
    return weight;
  }

  /** Shares out a squadron's hidden ships among its spots. */
  private spread(
    { spots, weights }: Whereabouts,
    own: number,
    meanHidden: readonly number[],
    leadsByWound: readonly (readonly { spot: Spot; chance: number }[])[],
  ): Float64Array {
    const shares = [...weights];
    this.room[own]?.forEach((room, other) => {
      const ships = Math.max(0, (meanHidden[other] ?? 0) - (other === own ? 1 : 0));
      for (let at = 0; at < shares.length; at++) {
        shares[at] = (shares[at] ?? 0) * raised(room[at] ?? 0, ships);
      }
    });
    // The leads of one wound exclude each other, so their chances of being in the way add up.
    for (const leads of leadsByWound) {
      if (leads.length === 0) continue;
      spots.forEach((spot, at) => {
        let left = 1;
        for (const lead of leads) {
          left -= lead.chance * (1 - pairWeight(spot, lead.spot, this.habit.touch));
        }
        shares[at] = (shares[at] ?? 0) * Math.max(0, left);
      });
    }
    const total = shares.reduce((sum, share) => sum + share, 0);
    const scale = total > 0 ? (meanHidden[own] ?? 0) / total : 0;
    const map = new Float64Array(this.clues.size ** 2);
    spots.forEach((spot, at) => addOver(spot, map, (shares[at] ?? 0) * scale));
    return map;
  }
}

export function estimate(
  clues: Clues,
  explanations: readonly Explanation[],
  habit: Habit,
): Estimate {
  return new Estimator(clues, habit).estimate(explanations);
}

/** The chance that each square holds any ship. */
export function chancesOf({ wounded, hidden }: Estimate): Float64Array {
  return wounded.map((chance, cell) => hidden.reduce((sum, map) => sum + (map[cell] ?? 0), chance));
}
