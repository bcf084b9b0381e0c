import type { Clues } from './clues';
import type { Contact } from './contacts';
import { addOver, crosses, type Spot } from './spot';

/** How much likelier a placement is for each hit that it would explain. */
const WEIGHT_OF_A_HIT = 20;

/** Where one of `count` ships afloat may lie, and how much each of those places counts. */
interface Placements {
  readonly count: number;
  readonly spots: readonly Spot[];
  readonly weights: readonly number[];
}

const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

/** Whether there are more hits than the sunk ships account for. */
export function hasDamagedShip({ groups, unresolvedHits }: Clues): boolean {
  return unresolvedHits.length > sum(groups.map(({ isSunk, length }) => (isSunk ? length : 0)));
}

/** A ship can lie away from a contact only as often as some other ship would account for it. */
function heeding(groups: readonly Placements[], contact: Contact): Placements[] {
  const crossing = groups.map(({ spots }) => spots.map((spot) => crosses(spot, contact)));
  const away = groups.map(
    ({ weights }, own) =>
      sum(weights.filter((_, at) => !crossing[own]?.[at])) / (sum(weights) || 1),
  );
  return groups.map((group, own) => {
    const noOther = groups.reduce(
      (chance, { count }, at) =>
        chance * (away[at] ?? 1) ** Math.max(0, at === own ? count - 1 : count),
      1,
    );
    const weights = group.weights.map((weight, at) =>
      crossing[own]?.[at] ? weight : weight * (1 - noOther),
    );
    return { ...group, weights };
  });
}

/** For each group: its spots, and then its candidates. */
function placementsOf(clues: Clues): readonly Placements[] {
  const candidates = hasDamagedShip(clues)
    ? clues.unresolvedHits.flatMap((hit) => hit.candidates)
    : [];
  const groups = clues.groups.map(({ spots, count, isSunk }, group): Placements => {
    if (isSunk) return { count: 0, spots: [], weights: [] };
    const own = candidates.filter((candidate) => candidate.group === group);
    return {
      count,
      spots: spots.concat(own.map(({ spot }) => spot)),
      weights: spots.map(() => 1).concat(own.map(({ hits }) => WEIGHT_OF_A_HIT ** hits)),
    };
  });
  return clues.contacts.reduce(heeding, groups);
}

/**
 * A rough chance for each square, from each ship's placements taken by themselves. It ignores that
 * ships get in each other's way, so it costs the same however crowded the sector is.
 */
export function countPlacements(clues: Clues): Float64Array {
  const map = new Float64Array(clues.size ** 2);
  for (const { count, spots, weights } of placementsOf(clues)) {
    const total = sum(weights) || 1;
    spots.forEach((spot, at) => addOver(spot, map, (count * (weights[at] ?? 0)) / total));
  }
  return map;
}

/** The same rough chances, in the form of an estimate's `bySpot`. */
export function placementsBySpot(clues: Clues): Float64Array {
  const byGroup = placementsOf(clues).map(({ count, spots, weights }) => {
    const total = sum(weights) || 1;
    return new Map(spots.map((spot, at) => [spot, (count * (weights[at] ?? 0)) / total]));
  });
  const chanceOf = (group: number, spot: Spot): number => byGroup[group]?.get(spot) ?? 0;
  return new Float64Array([
    ...clues.groups.flatMap(({ spots }, group) => spots.map((spot) => chanceOf(group, spot))),
    ...clues.unresolvedHits.flatMap(({ candidates }) =>
      candidates.map(({ group, spot }) => chanceOf(group, spot)),
    ),
  ]);
}
