import type { KeptLayout } from '@battleship/contracts';
import { checkLayout, type Layout, type LayoutRules } from '@battleship/engine';

/**
 * A kept layout in the order of these rules' fleet, or `null` if it is not legal under them. Ships
 * are matched by length. One from a smaller grid would huddle in a corner, and so does not fit.
 */
export function fittingLayout(kept: KeptLayout, rules: LayoutRules): Layout | null {
  if (kept.size !== rules.size || kept.layout.length !== rules.fleet.length) return null;
  const spare = kept.layout.map((placement, index) => ({ placement, length: kept.lengths[index] }));
  const layout = rules.fleet.flatMap(({ length }) => {
    const index = spare.findIndex((ship) => ship.length === length);
    return index < 0 ? [] : spare.splice(index, 1).map(({ placement }) => placement);
  });
  return checkLayout(rules, layout) ? null : layout;
}
