import type { Clues } from '../odds/clues';
import { SQUARES_PER_HIT } from '../odds/explanations';
import type { Habit } from '../odds/habit';
import { allSpots, type Spot } from '../odds/spot';
import { weightOf, type Sighting } from './sightings';

/** The chance that one who uses a layout again has moved a given ship of it. */
const MOVED = 0.12;
/** Until matches tell otherwise, it is as if so many had used an old layout, and so many a new one. */
const AT_FIRST = { again: 0.08, afresh: 0.92 };

/** A layout that the player has used, as the habit of putting each ship back where it was. */
export interface FamiliarLayout extends Habit {
  /** As it was last seen. */
  readonly spots: readonly Spot[];
  readonly matches: number;
  /** That it is used again, before the first shot. */
  readonly chance: number;
}

/** How many spots there are for each ship of this one's length. */
function choicesFor({ cells }: Spot, fleet: readonly Spot[], size: number): number {
  const sisters = fleet.filter((ship) => ship.cells.length === cells.length);
  return allSpots(cells.length, size).length / sisters.length;
}

function likingFor(sightings: readonly Sighting[], size: number): Habit['liking'] {
  const likings = new Map<Spot, number>();
  for (const { spots, weight } of sightings) {
    const stays = ((1 - MOVED) * weight) / weightOf(sightings);
    for (const spot of spots) {
      likings.set(spot, (likings.get(spot) ?? MOVED) + stays * choicesFor(spot, spots, size));
    }
  }
  return (spot) => likings.get(spot) ?? MOVED;
}

/** The chance of an old layout is how often the player has gone back to one. The most used get most of it. */
export function familiarLayouts(
  layouts: readonly (readonly Sighting[])[],
  size: number,
): FamiliarLayout[] {
  const all = layouts.flat().sort((a, b) => b.weight - a.weight);
  const returns = weightOf(layouts.flatMap((sightings) => sightings.slice(0, -1)));
  // The oldest match had nothing to go back to.
  const occasions = weightOf(all.slice(0, -1));
  const again = (returns + AT_FIRST.again) / (occasions + AT_FIRST.again + AT_FIRST.afresh);
  return layouts.map((sightings) => ({
    spots: sightings[0]?.spots ?? [],
    matches: sightings.length,
    chance: (again * weightOf(sightings)) / weightOf(all),
    liking: likingFor(sightings, size),
    touch: 1,
  }));
}

/**
 * Roughly the odds that this is the layout, from each of its ships by itself. It is far quicker than
 * an estimate, and so says which layouts are worth one.
 */
export function roughOdds({ spots, chance }: FamiliarLayout, clues: Clues): number {
  const { size, wrecks, groups, unresolvedHits } = clues;
  const supportFor = (spot: Spot): number => {
    const most = choicesFor(spot, spots, size);
    if (wrecks.includes(spot)) return most;
    for (const { candidates } of unresolvedHits) {
      const struck = candidates.find((candidate) => candidate.spot === spot);
      if (struck) return Math.min(most, SQUARES_PER_HIT ** struck.hits);
    }
    const hidden = groups.find((group) => group.spots.includes(spot));
    return hidden ? allSpots(hidden.length, size).length / hidden.spots.length : 0;
  };
  return spots.reduce(
    (odds, spot) => odds * (MOVED + (1 - MOVED) * supportFor(spot)),
    chance / (1 - chance),
  );
}
