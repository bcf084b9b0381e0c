import { Sector, type Rules } from '@battleship/engine';
import { readClues, type Clues } from '../odds/clues';
import { blend, estimate } from '../odds/estimate';
import type { Estimate } from '../odds/estimator';
import { explain, type Explanation } from '../odds/explanations';
import { KEEPING_APART, layoutWeight, NO_HABIT, type Habit } from '../odds/habit';
import { AS_PEOPLE_DO } from '../odds/people';
import type { Spot } from '../odds/spot';

/** The habits that a rival may have, each with its chance before the first shot. */
export type Prior = readonly (Habit & { readonly chance: number })[];

export const UNIFORM_PRIOR: Prior = [{ ...NO_HABIT, chance: 1 }];

/**
 * Most people lean to the rim. A few hug it, keep their ships apart, or huddle them. The first habit
 * must be no habit. Its share is a compromise, since a fleet may also have been dealt at random.
 */
export const HUMAN_PRIOR: Prior = [
  { ...NO_HABIT, chance: 0.26 },
  { ...AS_PEOPLE_DO, chance: 0.7 },
  { liking: ({ isOnRim }) => (isOnRim ? 20 : 1), touch: 1, chance: 0.005 },
  { ...KEEPING_APART, chance: 0.02 },
  { ...NO_HABIT, touch: 3, chance: 0.015 },
];

/** A fleet that keeps its ships apart less often than this by chance is too crowded to choose to. */
const RAREST_SPACING = 1e-3;

/** What a rival's sector looks like to one who does not know which habit they have. */
export class RivalModel {
  /** Each habit with what turns the weight that it gives a layout into that layout's chance. */
  private readonly habits: readonly { readonly habit: Habit; readonly scale: number }[];

  constructor(rules: Rules, prior: Prior) {
    const clues = readClues(Sector.empty(rules));
    const { found } = explain(clues, 1);
    const totalUnder = (habit: Habit): number => estimate(clues, found, habit).weight;
    const hasChoice =
      rules.contact === 'allowed' &&
      totalUnder(KEEPING_APART) > RAREST_SPACING * totalUnder(NO_HABIT);
    this.habits = prior
      .filter(({ touch }) => touch === 1 || hasChoice)
      .map((habit) => ({ habit, scale: habit.chance / (totalUnder(habit) || 1) }));
  }

  /**
   * The estimates under each habit, blended by how well it accounts for the shots so far. The weight
   * is that under no habit, and the evidence is the chance of what the shots found.
   */
  estimate(
    clues: Clues,
    explanations: readonly Explanation[],
  ): Estimate & { readonly evidence: number } {
    const parts = this.habits
      .filter(({ habit }) => layoutWeight(clues.wrecks, habit) > 0)
      .map(({ habit, scale }) => {
        const part = estimate(clues, explanations, habit);
        return { ...part, evidence: part.weight * scale };
      });
    const blended = blend(clues, parts);
    return { ...blended, weight: parts[0]?.weight ?? 0, evidence: blended.weight };
  }

  /** The chance of a whole layout; or 1, if every layout is as likely as any other. */
  weigh(layout: readonly Spot[]): number {
    if (this.habits.length === 1) return 1;
    return this.habits.reduce(
      (sum, { habit, scale }) => sum + scale * layoutWeight(layout, habit),
      0,
    );
  }
}
