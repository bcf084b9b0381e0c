import { pick, type Random } from '../random';
import type { LayoutRules } from '../rules/rules';
import { Occupancy } from './occupancy';
import { pack } from './pack';
import { allPlacements, turned, type Layout, type Placement } from './placement';

/** The steps that the search may take before a fleet is called too crowded. */
const FITTING_EFFORT = 50_000;
/** `russian`, the tightest preset, needs about 4,000 attempts on average. */
const UNIFORM_ATTEMPTS = 50_000;
/** If this many attempts never come within two ships of a whole fleet, the rest are not worth making. */
const TRIAL_ATTEMPTS = 2000;
const RANDOM_SEARCHES = 20;
const RANDOM_SEARCH_EFFORT = 500;

/** The same layout every time, or `null` if a search of fixed effort finds none. */
function findLayout(rules: LayoutRules): Layout | null {
  return pack(rules, FITTING_EFFORT);
}

/** Whether the fleet fits on its sector. What fits with less effort also fits with more. */
export function fleetFits(rules: LayoutRules, effort = FITTING_EFFORT): boolean {
  return pack(rules, effort) !== null;
}

/** The placements that a ship of some length is drawn from. Listing one twice doubles its chance. */
export type PlacementPool = (length: number, size: number) => readonly Placement[];

/**
 * Places each ship at random, and starts afresh on a clash, since moving only the ship that clashed
 * would be biased. `null` if the fleet is too crowded to be placed in a fixed number of attempts.
 */
export function sampleLayout(
  rules: LayoutRules,
  random: Random,
  placementsFor: PlacementPool = allPlacements,
): Layout | null {
  const occupancy = new Occupancy(rules);
  const ships = rules.fleet.map(({ length }) => ({
    length,
    placements: placementsFor(length, rules.size),
  }));
  let attempts = TRIAL_ATTEMPTS;
  for (let attempt = 0; attempt < attempts; attempt++) {
    const layout: Placement[] = [];
    occupancy.clear();
    for (const { length, placements } of ships) {
      const placement = pick(random, placements);
      if (!occupancy.fits(placement, length)) break;
      occupancy.toggle(placement, length);
      layout.push(placement);
    }
    if (layout.length === ships.length) return layout;
    if (layout.length >= ships.length - 2) attempts = UNIFORM_ATTEMPTS;
  }
  return null;
}

/** One of the layout's eight mirror images, so that the search's drift to a corner tells nothing. */
function mirrored(layout: Layout, { size, fleet }: LayoutRules, random: Random): Layout {
  const [flipRows, flipCols, transpose] = [random() < 0.5, random() < 0.5, random() < 0.5];
  return layout.map(({ row, col, direction }, index) => {
    const length = fleet[index]?.length ?? 1;
    const top = flipRows ? size - row - (direction === 'down' ? length : 1) : row;
    const left = flipCols ? size - col - (direction === 'across' ? length : 1) : col;
    return transpose
      ? { row: left, col: top, direction: turned(direction) }
      : { row: top, col: left, direction };
  });
}

/** A random legal layout for rules that `checkRules` accepts: uniform wherever that is quick. */
export function dealLayout(rules: LayoutRules, random: Random): Layout {
  const uniform = sampleLayout(rules, random);
  if (uniform) return uniform;

  let layout: Layout | null = null;
  for (let attempt = 0; !layout && attempt < RANDOM_SEARCHES; attempt++) {
    layout = pack(rules, RANDOM_SEARCH_EFFORT, random);
  }
  layout ??= findLayout(rules);
  if (!layout) throw new RangeError('This fleet is too crowded to deal.');
  return mirrored(layout, rules, random);
}
