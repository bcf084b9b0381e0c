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
  if (!ship) return refuse('no-such-ship');
  if (!DIRECTIONS.includes(placement.direction)) {
    return refuse('invalid-direction', { ship: ship.name });
  }
  const squares = squaresOf(placement, ship.length);
  if (!squares.every((square) => isInside(square, rules.size))) {
    return refuse('ship-overhangs', { ship: ship.name });
  }

  const checkClear = (
    code: 'ships-overlap' | 'ships-touch',
    meets: (a: Square, b: Square) => boolean,
  ): Refusal | null => {
    const other = rules.fleet.find(({ length }, otherIndex) => {
      const lies = otherIndex === index ? null : layout[otherIndex];
      return lies && squaresOf(lies, length).some((a) => squares.some((b) => meets(a, b)));
    });
    if (!other) return null;
    return other.name === ship.name
      ? refuse(`${code}.sister`, { ship: ship.name })
      : refuse(code, { ship: ship.name, otherShip: other.name });
  };
  return (
    checkClear('ships-overlap', sameSquare) ??
    (rules.contact === 'forbidden' ? checkClear('ships-touch', touches) : null)
  );
}

export function checkLayout(rules: LayoutRules, layout: Layout): Refusal | null {
  if (layout.length !== rules.fleet.length) {
    return refuse('wrong-fleet', { wanted: rules.fleet.length, given: layout.length });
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
