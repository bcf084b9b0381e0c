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
import type { Memory } from '../memory/past-match';
import { shelterFrom } from '../memory/shelter';
import { allSpots, type Spot } from '../odds/spot';

const RIM_PREFERENCE = 4;

/** Each placement as many times as its spot has shares, which are whole numbers. */
export function poolOf(sharesOf: (spot: Spot) => number): PlacementPool {
  const lists = new Map<number, readonly Placement[]>();
  return (length, size) => {
    const known = lists.get(length);
    if (known) return known;
    const list: Placement[] = [];
    for (const spot of allSpots(length, size)) {
      for (let shares = sharesOf(spot); shares > 0; shares--) list.push(spot.placement);
    }
    lists.set(length, list);
    return list;
  };
}

/** Placements along the rim against the others, in a ratio of whole numbers. */
export function favouringRim(onRim: number, elsewhere: number): PlacementPool {
  return poolOf(({ isOnRim }) => (isOnRim ? onRim : elsewhere));
}

/**
 * The admiral leans to the rim, where counting looks last, and away from where its rival has opened.
 * A stronger lean, or never letting ships touch, would be a habit that a rival could notice and use.
 */
export function admiralsShares(memory: Memory, size: number): (spot: Spot) => number {
  const shelter = shelterFrom(memory, size);
  return (spot) => (spot.isOnRim ? RIM_PREFERENCE : 1) * shelter(spot);
}

export function hideWell(rules: LayoutRules, random: Random, memory: Memory = []): Layout {
  return (
    sampleLayout(rules, random, poolOf(admiralsShares(memory, rules.size))) ??
    dealLayout(rules, random)
  );
}

/** Where an AI of this level puts its own fleet. Only the admiral heeds a `memory` of its rival. */
export function hideFleet(
  level: AiLevel,
  rules: LayoutRules,
  random: Random,
  memory: Memory = [],
): Layout {
  return level === 'admiral' ? hideWell(rules, random, memory) : dealLayout(rules, random);
}
