import {
  squareIndex,
  type Layout,
  type MemoryHelp,
  type Rules,
  type Square,
} from '@battleship/engine';
import { layoutWeight, NO_HABIT } from '../odds/habit';
import { crosses, type Spot } from '../odds/spot';
import type { Memory } from './past-match';
import { recollect, type Recollection } from './recollection';
import { areAlike, spotsOf } from './sightings';

/** A layout with less chance than this is tried only once a hit has brought it to mind. */
const EXPECTED = 0.1;
/** How many times likelier than chance a habit must make a fleet, for the fleet to have kept to it. */
const KEPT_TO = 4;

type Fleet = readonly Spot[];

function byOldLayout({ layouts }: Recollection, fleet: Fleet, struck: Fleet): MemoryHelp | null {
  const used = layouts.find(({ spots, chance }) => {
    const foundThere = struck.filter((spot) => spots.includes(spot)).length;
    return areAlike(spots, fleet) && foundThere >= (chance >= EXPECTED ? 1 : 2);
  });
  return used ? { kind: 'layout', matches: used.matches } : null;
}

function byHabit(
  { habit, sea, sightings }: Recollection,
  fleet: Fleet,
  struck: Fleet,
): MemoryHelp | null {
  if (!habit) return null;
  const usualWeight = sea.under(habit).weight / sea.under(NO_HABIT).weight;
  const keepsToIt = (spots: Fleet): boolean => layoutWeight(spots, habit) >= KEPT_TO * usualWeight;
  const isFavoured = (spot: Spot): boolean => {
    const others = sea.clues.groups.find(({ spots }) => spots.includes(spot))?.spots ?? [];
    const total = others.reduce((sum, other) => sum + habit.liking(other), 0);
    return habit.liking(spot) * others.length > total;
  };
  // Spacing says where to look only once a ship has been found.
  const explainsAHit = struck.some(isFavoured) || (habit.touch !== 1 && struck.length > 1);
  const matches = sightings.filter(({ spots }) => keepsToIt(spots)).length;
  return explainsAHit && keepsToIt(fleet) && matches > 0 ? { kind: 'habit', matches } : null;
}

/**
 * Whether the admiral, with this memory, hit ships of a `layout` that lay where it expected them.
 * `shots` are all the squares that it struck, with weapons too.
 */
export function howMemoryHelped(
  memory: Memory,
  rules: Rules,
  layout: Layout,
  shots: readonly Square[],
): MemoryHelp | null {
  const recollection = recollect(memory, rules);
  if (!recollection) return null;
  const fleet = spotsOf(layout, rules);
  const cells = shots.map((square) => squareIndex(square, rules.size));
  const struck = fleet.filter((spot) => crosses(spot, cells));
  return byOldLayout(recollection, fleet, struck) ?? byHabit(recollection, fleet, struck);
}
