import type { Square } from '@battleship/engine';
import type { Link, Reason, Step } from '../deduce/deduction';
import { contradictionIn } from '../deduce/hard/contradiction';
import { linksFrom } from '../deduce/hard/supposition';
import { cornersOf, includes } from '../marks/around';
import type { Grid } from '../marks/grid';

type Supposition = Step<Reason<'supposition'>>;

/** Leaves out of a supposition's chain each square that its contradiction does not need. */
export function shorten(grid: Grid, step: Supposition): Supposition {
  const squares = step.reason.chain.flatMap((link) => link.squares);
  return squares.reduceRight((kept, square) => without(grid, kept, square) ?? kept, step);
}

/** The same chain less one square, if every link still follows and it ends as it did. */
function without(start: Grid, step: Supposition, dropped: Square): Supposition | undefined {
  const { supposed } = step.reason;
  let grid = start.with([{ mark: supposed, squares: step.squares }]);
  const chain: Step<Link>[] = [];
  for (const old of step.reason.chain) {
    const squares = old.squares.filter((square) => square !== dropped);
    if (squares.length === 0) continue;
    const link = justify(grid, { ...old, squares });
    if (!link) return undefined;
    chain.push(link);
    grid = grid.with([link]);
  }
  const contradiction = contradictionIn(grid);
  if (contradiction?.code !== step.reason.contradiction.code) return undefined;
  return { ...step, reason: { code: 'supposition', supposed, chain, contradiction } };
}

function justify(grid: Grid, { mark, squares, reason }: Step<Link>): Step<Link> | undefined {
  if (reason.code === 'corners') {
    const ships = reason.ships.filter(
      (ship) => grid.at(ship) === 'ship' && cornersOf(ship).some((at) => includes(squares, at)),
    );
    const reached = ships.flatMap(cornersOf);
    if (!squares.every((square) => includes(reached, square))) return undefined;
    return { mark, squares, reason: { code: 'corners', ships } };
  }
  const link = linksFrom(grid).find(
    (each) =>
      each.reason.code === reason.code && squares.every((square) => includes(each.squares, square)),
  );
  return link && { ...link, squares };
}
