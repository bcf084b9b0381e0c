import { layoutWeight, NO_HABIT, type Habit } from '../odds/habit';
import { isCrowded } from '../odds/rough-chances';
import type { Spot } from '../odds/spot';
import type { EmptySea } from './empty-sea';
import { findTrait } from './find-trait';
import type { Sighting } from './sightings';

const MOST_TRAITS = 4;
const TOUCHES = [0.02, 0.3, 3];
/** What spacing must add to the logarithm of the layouts' likelihood before it is believed. */
const TO_BELIEVE_SPACING = 3;

export interface LearntHabit extends Habit {
  /** By how much, as a logarithm, the layouts bear it out beyond what chance would. */
  readonly evidence: number;
}

/** With a liking, or a distaste, for ships that touch, if the layouts show one. */
function withSpacing(
  habit: LearntHabit,
  sightings: readonly Sighting[],
  sea: EmptySea,
): LearntHabit {
  if (sea.rules.contact === 'forbidden') return habit;
  const likelihoodUnder = (tried: Habit): number => {
    const total = sea.under(tried).weight || Infinity;
    return sightings.reduce(
      (sum, { spots, weight }) => sum + weight * Math.log(layoutWeight(spots, tried) / total),
      0,
    );
  };
  const toBeat = likelihoodUnder(habit) + TO_BELIEVE_SPACING;
  return TOUCHES.reduce((best, touch) => {
    const evidence = habit.evidence + likelihoodUnder({ ...habit, touch }) - toBeat;
    return evidence > best.evidence ? { ...habit, touch, evidence } : best;
  }, habit);
}

/**
 * The few traits that these layouts show too often, or too seldom, for chance, taken strongest first.
 * `null` if there is none, as for nearly everybody who deals at random.
 */
export function learnHabit(sightings: readonly Sighting[], sea: EmptySea): LearntHabit | null {
  // There the estimates are too far out to say what chance would give.
  if (isCrowded(sea.rules)) return null;
  const likings = new Map<Spot, number>();
  const habit: Habit = { ...NO_HABIT, liking: (spot) => likings.get(spot) ?? 1 };
  let evidence = 0;
  for (let found = 0; found < MOST_TRAITS; found++) {
    const finding = findTrait(habit, sightings, sea);
    if (!finding) break;
    evidence += finding.evidence;
    for (const spot of finding.spots) likings.set(spot, habit.liking(spot) * finding.strength);
  }
  const learnt = withSpacing({ ...habit, evidence }, sightings, sea);
  return learnt.evidence > 0 ? learnt : null;
}
