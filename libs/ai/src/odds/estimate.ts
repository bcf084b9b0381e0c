import type { Clues } from './clues';
import { NOTHING, termsOf } from './contacts';
import { Estimator, type Estimate } from './estimator';
import type { Explanation } from './explanations';
import type { Habit } from './habit';

/** Each contact doubles the work, and adds to the error. */
export const MOST_CONTACTS = 4;

/** The mean of some estimates, each counting for its `evidence`. The weight is the sum of that. */
export function blend(
  clues: Clues,
  parts: readonly (Estimate & { readonly evidence: number })[],
): Estimate {
  const weight = parts.reduce((sum, { evidence }) => sum + evidence, 0);
  const total = weight || 1;
  const mean = (
    length: number,
    mapOf: (part: Estimate) => Float64Array | undefined,
  ): Float64Array => {
    const blended = new Float64Array(length);
    for (const part of parts) {
      const map = mapOf(part);
      for (let at = 0; map && at < length; at++) {
        blended[at] = (blended[at] ?? 0) + ((map[at] ?? 0) * part.evidence) / total;
      }
    }
    return blended;
  };
  return {
    weight,
    damaged: mean(clues.size ** 2, ({ damaged }) => damaged),
    hidden: clues.groups.map((_, at) => mean(clues.size ** 2, ({ hidden }) => hidden[at])),
    bySpot: mean(parts[0]?.bySpot.length ?? 0, ({ bySpot }) => bySpot),
  };
}

export function estimate(
  clues: Clues,
  explanations: readonly Explanation[],
  habit: Habit,
): Estimate {
  if (clues.contacts.length === 0) return new Estimator(clues, habit, []).estimate(explanations);
  const parts = termsOf(clues.contacts).map(({ sign, water }) => {
    const part = new Estimator(clues, habit, water).estimate(explanations);
    return { ...part, evidence: sign * part.weight };
  });
  const { weight, damaged, hidden, bySpot } = blend(clues, parts);
  const isPossible = weight > NOTHING * (parts[0]?.weight ?? 0);
  const tidy = (map: Float64Array): Float64Array =>
    map.map((chance) => (isPossible && chance > NOTHING ? Math.min(1, chance) : 0));
  return {
    weight: isPossible ? weight : 0,
    damaged: tidy(damaged),
    hidden: hidden.map(tidy),
    bySpot: tidy(bySpot),
  };
}

/** The chance that each square holds any ship. */
export function chancesOf({ damaged, hidden }: Estimate): Float64Array {
  return damaged.map((chance, cell) => hidden.reduce((sum, map) => sum + (map[cell] ?? 0), chance));
}
