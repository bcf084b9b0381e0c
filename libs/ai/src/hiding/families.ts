import {
  dealLayout,
  sampleLayout,
  type Layout,
  type LayoutRules,
  type Placement,
  type Random,
} from '@battleship/engine';
import { AS_PEOPLE_DO } from '../odds/people';
import { allSpots, distance, spotAt } from '../odds/spot';
import { favouringRim, hideWell } from './hide-fleet';

/** Draws one layout, or gives `null` if the fleet can hardly be laid out in that way. */
export type Family = (rules: LayoutRules, random: Random) => Layout | null;

const TOUCHING_ATTEMPTS = 20_000;
const DRAWING_ATTEMPTS = 20;

/** A placement of weight 1 is listed this often, so that rounding moves no weight by over 1%. */
const COPIES = 50;
const peoplesByShape = new Map<string, readonly Placement[]>();

function peoplesPlacements(length: number, size: number): readonly Placement[] {
  const shape = `${length} ${size}`;
  const placements =
    peoplesByShape.get(shape) ??
    allSpots(length, size).flatMap((spot) =>
      new Array<Placement>(Math.round(COPIES * AS_PEOPLE_DO.liking(spot))).fill(spot.placement),
    );
  peoplesByShape.set(shape, placements);
  return placements;
}

function allTouch(layout: Layout, { fleet, size }: LayoutRules): boolean {
  const spots = layout.map((placement, ship) => spotAt(placement, fleet[ship]?.length ?? 1, size));
  return spots.every((spot) => spots.some((other) => distance(spot, other) === 1));
}

function touching(rules: LayoutRules, random: Random): Layout | null {
  if (rules.contact === 'forbidden') return null;
  const anywhere = favouringRim(1, 1);
  for (let attempt = 0; attempt < TOUCHING_ATTEMPTS; attempt++) {
    const layout = sampleLayout(rules, random, anywhere);
    if (!layout || allTouch(layout, rules)) return layout;
  }
  return null;
}

export const FAMILY_NAMES = [
  'uniform',
  'people',
  'rim-heavy',
  'rim',
  'apart',
  'touching',
  'admiral',
] as const;
export type FamilyName = (typeof FAMILY_NAMES)[number];

/** Ways of hiding a fleet, against which the arena measures a level. */
export const FAMILIES: Readonly<Record<FamilyName, Family>> = {
  uniform: dealLayout,
  people: (rules, random) => sampleLayout(rules, random, peoplesPlacements),
  'rim-heavy': (rules, random) => sampleLayout(rules, random, favouringRim(5, 1)),
  rim: (rules, random) => sampleLayout(rules, random, favouringRim(1, 0)),
  apart: (rules, random) => sampleLayout({ ...rules, contact: 'forbidden' }, random),
  touching,
  admiral: hideWell,
};

export function drawFrom(family: Family, name: string, rules: LayoutRules, random: Random): Layout {
  for (let attempt = 0; attempt < DRAWING_ATTEMPTS; attempt++) {
    const layout = family(rules, random);
    if (layout) return layout;
  }
  throw new RangeError(`This fleet can hardly be laid out as the ${name} family needs.`);
}
