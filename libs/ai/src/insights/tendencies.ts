import type { HabitCost, PhaseFigures } from './duel-figures';

interface Duel {
  readonly hunting: PhaseFigures;
  readonly finishing: PhaseFigures;
  readonly habits: readonly HabitCost[];
}

/** What some duels say together. */
export interface Tendencies {
  readonly hunting: PhaseFigures;
  readonly finishing: PhaseFigures;
  /** Whether there are enough moves to tell a habit from a slip. */
  readonly enoughMoves: boolean;
  /** The costliest, if any is worth naming. Its cost is the mean for a duel. */
  readonly habit: HabitCost | null;
}

/** About a short duel's worth. */
const MOVES_TO_TELL = 25;
const WORTH_NAMING = { count: 3, cost: 1 };

const sumOf = <T>(items: readonly T[], figure: (item: T) => number): number =>
  items.reduce((sum, item) => sum + figure(item), 0);

function together(phases: readonly PhaseFigures[]): PhaseFigures {
  const moves = sumOf(phases, (phase) => phase.moves);
  const nearness = sumOf(phases, (phase) => phase.moves * (phase.accuracy ?? 0));
  return { moves, accuracy: moves > 0 ? nearness / moves : null };
}

export function tendenciesIn(duels: readonly Duel[]): Tendencies {
  const hunting = together(duels.map((duel) => duel.hunting));
  const finishing = together(duels.map((duel) => duel.finishing));
  const enoughMoves = hunting.moves + finishing.moves >= MOVES_TO_TELL;
  const all = duels.flatMap(({ habits }) => habits);
  const [costliest = null] = [...new Set(all.map(({ code }) => code))]
    .map((code) => {
      const own = all.filter((habit) => habit.code === code);
      const cost = sumOf(own, (habit) => habit.cost) / duels.length;
      return { code, count: sumOf(own, (habit) => habit.count), cost };
    })
    .filter(({ count, cost }) => count >= WORTH_NAMING.count && cost >= WORTH_NAMING.cost)
    .sort((a, b) => b.cost - a.cost);
  return { hunting, finishing, enoughMoves, habit: enoughMoves ? costliest : null };
}
