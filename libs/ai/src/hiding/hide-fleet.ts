import {
  dealLayout,
  sampleLayout,
  type AiLevel,
  type Layout,
  type LayoutRules,
  type Placement,
  type Random,
  type PlacementPool,
} from '@battleship/engine';
import { allSpots } from '../odds/spot';

const RIM_PREFERENCE = 4;

/** Placements along the rim against the others, in a ratio of whole numbers. */
export function favouringRim(onRim: number, elsewhere: number): PlacementPool {
  const lists = new Map<number, readonly Placement[]>();
  return (length, size) => {
    const list =
      lists.get(length) ??
      allSpots(length, size).flatMap(({ placement, isOnRim }) =>
        new Array<Placement>(isOnRim ? onRim : elsewhere).fill(placement),
      );
    lists.set(length, list);
    return list;
  };
}

/**
 * Leans to the rim, where counting looks last. A stronger lean, or never letting ships touch, would
 * be a habit that a rival could notice and use.
 */
export function hideWell(rules: LayoutRules, random: Random): Layout {
  return sampleLayout(rules, random, favouringRim(RIM_PREFERENCE, 1)) ?? dealLayout(rules, random);
}

/** Where an AI of this level puts its own fleet. */
export function hideFleet(level: AiLevel, rules: LayoutRules, random: Random): Layout {
  return level === 'admiral' ? hideWell(rules, random) : dealLayout(rules, random);
}
