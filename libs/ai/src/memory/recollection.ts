import type { Rules } from '@battleship/engine';
import type { Habit } from '../odds/habit';
import { EmptySea } from './empty-sea';
import { familiarLayouts, type FamiliarLayout } from './familiar-layouts';
import { learnHabit } from './learn-habit';
import type { Memory } from './past-match';
import { byLayout, sightingsIn, type Sighting } from './sightings';

/** However plain a habit has been, this match may be the one in which it is dropped. */
const SUREST_HABIT = 0.92;

/** A way in which the next fleet may be hidden. */
export interface Hunch extends Habit {
  readonly chance: number;
}

/** What a memory says of the next fleet. The chances are those before the first shot. */
export interface Recollection {
  readonly sea: EmptySea;
  readonly sightings: readonly Sighting[];
  readonly layouts: readonly FamiliarLayout[];
  readonly habit: Hunch | null;
  /** The chance that the fleet is like none of those. */
  readonly strange: number;
}

/** `null` if there is nothing to go by. */
export function recollect(memory: Memory, rules: Rules): Recollection | null {
  const sightings = sightingsIn(memory, rules);
  if (sightings.length === 0) return null;
  const sea = new EmptySea(rules);
  const grouped = byLayout(sightings);
  const layouts = familiarLayouts(grouped, rules.size);
  const afresh = layouts.reduce((left, { chance }) => left - chance, 1);
  // A layout that was used five times was chosen once, and is no better evidence of a habit.
  const learnt = learnHabit(
    grouped.flatMap((same) => same.slice(0, 1)),
    sea,
  );
  const habit = learnt && {
    ...learnt,
    chance: (afresh * SUREST_HABIT) / (1 + Math.exp(-learnt.evidence)),
  };
  return { sea, sightings, layouts, habit, strange: afresh - (habit?.chance ?? 0) };
}
