import type { Square } from '@battleship/engine';
import type { Contradiction, Reason, Step } from '../deduce/deduction';
import { includes, inReadingOrder } from '../marks/around';
import type { Line } from '../marks/line';
import { squaresOfShip } from '../puzzle/solution';
import type { Grounds } from './advice';

/** The squares and lines that a step's sentences name, other than the squares that it settles. */
export function groundsOf({ reason, squares }: Step): Grounds {
  const reasons: (Reason | Contradiction)[] =
    reason.code === 'supposition'
      ? [reason, ...reason.chain.map((link) => link.reason), reason.contradiction]
      : [reason];
  const lines = reasons.flatMap((each): Line[] => ('line' in each ? [each.line] : []));
  return {
    restsOn: inReadingOrder(reasons.flatMap(squaresNamed)).filter((at) => !includes(squares, at)),
    lines: [...new Map(lines.map((line) => [`${line.axis}${line.index}`, line])).values()],
  };
}

function squaresNamed(reason: Reason | Contradiction): readonly Square[] {
  switch (reason.code) {
    case 'given-end':
    case 'round-given':
      return [reason.given];
    case 'middle-blocked':
      return reason.water ? [reason.middle, reason.water] : [reason.middle];
    case 'middle-total':
    case 'middle-stuck':
      return [reason.middle];
    case 'corners':
      return reason.ships;
    case 'full-length':
    case 'must-grow':
      return squaresOfShip(reason.run);
    case 'run-too-long':
      return [reason.run, ...reason.taken].flatMap(squaresOfShip);
    case 'ship-too-many':
      return reason.ships.flatMap(squaresOfShip);
    case 'no-berth':
      return reason.places.flatMap(squaresOfShip);
    case 'too-long':
      return reason.runs.flatMap(squaresOfShip);
    case 'only-berths':
    case 'every-berth':
      return reason.berths.flatMap(squaresOfShip);
    case 'starves-line':
      return reason.corners;
    case 'supposition':
      return reason.chain.flatMap((link) => link.squares);
    case 'line-met':
    case 'line-needs-all':
    case 'line-over':
    case 'line-short':
    case 'nothing-fits':
      return [];
  }
}
