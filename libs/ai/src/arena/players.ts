import {
  allPlacements,
  checkLayout,
  dealLayout,
  pick,
  randomBelow,
  sampleLayout,
  type Layout,
  type LayoutRules,
  type Random,
} from '@battleship/engine';
import { drawFrom, FAMILIES, type Family } from '../hiding/families';
import { poolOf } from '../hiding/hide-fleet';
import type { Spot } from '../odds/spot';

/** The layouts of one player's series of matches, oldest first. */
type Player = (rules: LayoutRules, random: Random, matches: number) => Layout[];

const ROTATED_LAYOUTS = 3;
/** The side of a corner, as a share of the sector's. */
const CORNER = 0.6;

export const PLAYER_NAMES = [
  'same',
  'rotating',
  'one-moved',
  'changed',
  'random',
  'people',
  'corner',
  'corner-ship',
  'half',
  'rim',
  'across',
  'apart',
] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];

function inTurn(count: number): Player {
  return (rules, random, matches) => {
    const layouts = Array.from({ length: count }, () => dealLayout(rules, random));
    return Array.from({ length: matches }, (_, match) => layouts[match % count] ?? []);
  };
}

function withOneMoved(layout: Layout, rules: LayoutRules, random: Random): Layout {
  const ship = randomBelow(random, layout.length);
  const moved = allPlacements(rules.fleet[ship]?.length ?? 1, rules.size).map((placement) =>
    layout.map((was, at) => (at === ship ? placement : was)),
  );
  return pick(
    random,
    moved.filter((tried) => !checkLayout(rules, tried)),
  );
}

function movingOne(rules: LayoutRules, random: Random, matches: number): Layout[] {
  let layout = dealLayout(rules, random);
  return Array.from({ length: matches }, () => (layout = withOneMoved(layout, rules, random)));
}

function keepingTo(name: PlayerName, family: Family): Player {
  return (rules, random, matches) =>
    Array.from({ length: matches }, () => drawFrom(family, name, rules, random));
}

function onlyWhere(isAllowed: (spot: Spot, rules: LayoutRules) => boolean): Family {
  return (rules, random) =>
    sampleLayout(
      rules,
      random,
      poolOf((spot) => Number(isAllowed(spot, rules))),
    );
}

function isInCorner({ bottom, right, cells }: Spot, { size }: LayoutRules): boolean {
  return Math.max(bottom, right) < Math.max(cells.length, Math.round(CORNER * size));
}

function leavesCornerToSmallest({ cells }: Spot, { fleet, size }: LayoutRules): boolean {
  const corners = [0, size - 1, size * (size - 1), size * size - 1];
  const isSmallest = fleet.every(({ length }) => length >= cells.length);
  return !isSmallest || cells.some((cell) => corners.includes(cell));
}

/** Ways of hiding from one match to the next, against which the arena measures the admiral's memory. */
export const PLAYERS: Readonly<Record<PlayerName, Player>> = {
  same: inTurn(1),
  rotating: inTurn(ROTATED_LAYOUTS),
  'one-moved': movingOne,
  changed: (rules, random, matches) => [
    ...inTurn(1)(rules, random, matches - 1),
    dealLayout(rules, random),
  ],
  random: keepingTo('random', FAMILIES.uniform),
  people: keepingTo('people', FAMILIES.people),
  corner: keepingTo('corner', onlyWhere(isInCorner)),
  'corner-ship': keepingTo('corner-ship', onlyWhere(leavesCornerToSmallest)),
  half: keepingTo(
    'half',
    onlyWhere(({ bottom }, { size }) => bottom < size / 2),
  ),
  rim: keepingTo('rim', FAMILIES.rim),
  across: keepingTo(
    'across',
    onlyWhere(({ top, bottom }) => top === bottom),
  ),
  apart: keepingTo('apart', FAMILIES.apart),
};
