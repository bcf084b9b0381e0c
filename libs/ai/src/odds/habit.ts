import { distance, type Spot } from './spot';

/** A way of hiding a fleet: how much likelier than usual each feature makes a layout. */
export interface Habit {
  /** For a ship on this spot. It is asked of every spot on every move, so it must be quick. */
  readonly liking: (spot: Spot) => number;
  /** For each pair of ships that touch. */
  readonly touch: number;
}

/** Every layout is as likely as any other. */
export const NO_HABIT: Habit = { liking: () => 1, touch: 1 };

/** No ship touches another, even at a corner. */
export const KEEPING_APART: Habit = { ...NO_HABIT, touch: 0 };

/** The weight of two ships lying on these spots at once. */
export function pairWeight(a: Spot, b: Spot, touch: number): number {
  const apart = distance(a, b);
  if (apart > 1) return 1;
  return apart === 1 ? touch : 0;
}

/** The weight of one more ship, beside some whose places are given. */
export function spotWeight(spot: Spot, others: readonly Spot[], { liking, touch }: Habit): number {
  let weight = liking(spot);
  if (touch !== 1) for (const other of others) weight *= pairWeight(spot, other, touch);
  return weight;
}

export function layoutWeight(spots: readonly Spot[], habit: Habit): number {
  let weight = 1;
  for (const [index, spot] of spots.entries()) {
    weight *=
      habit.touch === 1 ? habit.liking(spot) : spotWeight(spot, spots.slice(0, index), habit);
  }
  return weight;
}
