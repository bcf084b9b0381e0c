import { chancesIn } from '../odds/chances';
import { isCrowded } from '../odds/rough-chances';
import { toFourPlaces } from '../review/judge-use';
import { rightSquares, type Drill } from './judge';
import { sectorOf, type DrillPosition } from './position';

/** Of the squares that may hold a ship, no more than this share may be right. */
const MOST_RIGHT = 1 / 4;

/** Works out the chances, which is work for a thread. A review has them already. */
export function drillOf(position: DrillPosition): Drill {
  const { bySquare, areExact } = chancesIn(sectorOf(position));
  return { position, chances: bySquare.map(toFourPlaces), exact: areExact };
}

/**
 * Whether "find the best square" is worth asking: a blind guess is mostly wrong, and the chances are
 * good enough to mark an answer by, which the rough ones of a crowded sector are not.
 */
export function isRealQuestion(drill: Drill): boolean {
  if (!drill.exact && isCrowded(drill.position.rules)) return false;
  const right = rightSquares(drill).length;
  return right > 0 && right <= MOST_RIGHT * sectorOf(drill.position).possibleSquares().length;
}
