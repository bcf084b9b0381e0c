import type { Layout, LayoutRules } from '@battleship/engine';
import { allSpots, spotAt, type Spot } from '../odds/spot';
import { REMEMBERED_MATCHES, type Memory } from './past-match';

/** What a match counts for, against the one after it, since people change their ways. */
export const FADING = 0.85;

/** The fleet of one remembered match. */
export interface Sighting {
  readonly spots: readonly Spot[];
  /** 1 for the newest, and less for each before it. */
  readonly weight: number;
}

/** The very objects that `allSpots` gives, without any ship that these rules have no place for. */
export function spotsOf(layout: Layout, { fleet, size }: LayoutRules): Spot[] {
  return layout.flatMap((placement, ship) => {
    const length = fleet[ship]?.length ?? 1;
    const { top, left, bottom } = spotAt(placement, length, size);
    const isSame = (spot: Spot): boolean =>
      spot.top === top && spot.left === left && spot.bottom === bottom;
    return allSpots(length, size).find(isSame) ?? [];
  });
}

/** Newest first. */
export function sightingsIn(memory: Memory, rules: LayoutRules): Sighting[] {
  return memory
    .slice(0, REMEMBERED_MATCHES)
    .map(({ layout }, age) => ({ spots: spotsOf(layout, rules), weight: FADING ** age }))
    .filter(({ spots }) => spots.length === rules.fleet.length);
}

export function weightOf(sightings: readonly Sighting[]): number {
  return sightings.reduce((sum, { weight }) => sum + weight, 0);
}

/** Two fleets are one layout if most of the ships have not moved. */
export function areAlike(one: readonly Spot[], other: readonly Spot[]): boolean {
  return 2 * one.filter((spot) => other.includes(spot)).length > one.length;
}

/** The sightings of each layout. Both the lists and their sightings are newest first. */
export function byLayout(sightings: readonly Sighting[]): Sighting[][] {
  const layouts: Sighting[][] = [];
  for (const sighting of sightings) {
    const same = layouts.find(([newest]) => newest && areAlike(newest.spots, sighting.spots));
    if (same) same.push(sighting);
    else layouts.push([sighting]);
  }
  return layouts;
}
