import { allSquares, isInside, sameSquare, touches, type Square } from '../geometry/square';
import { refuse, type Refusal } from '../refusal';
import type { LayoutRules } from '../rules/rules';
import {
  DIRECTIONS,
  squaresOf,
  type Layout,
  type PartialLayout,
  type Placement,
} from './placement';

/** Why ship number `index` may not lie here, given where the others are, or `null` if it may. */
export function checkPlacement(
  rules: LayoutRules,
  layout: PartialLayout,
  index: number,
  placement: Placement,
): Refusal | null {
  const ship = rules.fleet[index];
  if (!ship) return refuse('no-such-ship', 'This fleet has no such ship.');
  if (!DIRECTIONS.includes(placement.direction)) {
    return refuse('invalid-direction', `The ${ship.name} must lie across or down.`);
  }
  const squares = squaresOf(placement, ship.length);
  if (!squares.every((square) => isInside(square, rules.size))) {
    return refuse('ship-overhangs', `The ${ship.name} would hang over the edge.`);
  }

  const otherShipThat = (meets: (a: Square, b: Square) => boolean): string | null => {
    const other = rules.fleet.find(({ length }, otherIndex) => {
      const lies = otherIndex === index ? null : layout[otherIndex];
      return lies && squaresOf(lies, length).some((a) => squares.some((b) => meets(a, b)));
    });
    return other ? `${other.name === ship.name ? 'another' : 'the'} ${other.name}` : null;
  };
  const overlapped = otherShipThat(sameSquare);
  if (overlapped) return refuse('ships-overlap', `The ${ship.name} would overlap ${overlapped}.`);
  const touched = rules.contact === 'forbidden' ? otherShipThat(touches) : null;
  return touched
    ? refuse('ships-touch', `The ${ship.name} would touch ${touched}. Leave water between ships.`)
    : null;
}

export function checkLayout(rules: LayoutRules, layout: Layout): Refusal | null {
  if (layout.length !== rules.fleet.length) {
    return refuse(
      'wrong-fleet',
      `Place each ship once: the fleet has ${rules.fleet.length}, and this layout has ${layout.length}.`,
    );
  }
  for (const [index, placement] of layout.entries()) {
    const refusal = checkPlacement(rules, layout.slice(0, index), index, placement);
    if (refusal) return refusal;
  }
  return null;
}

/** The legal placement closest to the wanted one that keeps its direction, if there is any. */
export function nearestPlacement(
  rules: LayoutRules,
  layout: PartialLayout,
  index: number,
  wanted: Placement,
): Placement | null {
  const distance = ({ row, col }: Square): number => Math.hypot(row - wanted.row, col - wanted.col);
  return (
    allSquares(rules.size)
      .sort((a, b) => distance(a) - distance(b))
      .map((square) => ({ ...square, direction: wanted.direction }))
      .find((placement) => !checkPlacement(rules, layout, index, placement)) ?? null
  );
}
