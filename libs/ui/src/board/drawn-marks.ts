import {
  neighbours,
  squareAt,
  squareIndex,
  type Mark,
  type Sector,
  type Square,
} from '@battleship/engine';

/** A hit burns until it is known to be of a sunk ship. It is then part of a `wreck`, or with no outline `wreckage`. */
export type DrawnMark = Mark | 'wreck' | 'wreckage';

/**
 * The hits that anybody can tell are of sunk ships, where the rules give no outline: the one that sank a
 * ship, those joined to it if ships may not touch, and all so far once the sunk ships account for them.
 */
function knownSunk(sector: Sector): Set<number> {
  const { impacts, rules, size } = sector;
  const sunk = new Set<number>();
  const add = (square: Square): void => {
    const index = squareIndex(square, size);
    if (sunk.has(index) || sector.markAt(square) !== 'hit') return;
    sunk.add(index);
    if (rules.contact === 'forbidden') neighbours(square, size).forEach(add);
  };
  const hits: Square[] = [];
  let sunkLength = 0;
  for (const { square, result, ship } of impacts) {
    if (result !== 'miss') hits.push(square);
    if (ship === undefined) continue;
    sunkLength += rules.fleet[ship]?.length ?? 0;
    (sunkLength === hits.length ? hits : [square]).forEach(add);
  }
  return sunk;
}

/** For each square, in reading order. */
export function drawnMarks(sector: Sector): DrawnMark[] {
  const sunk = knownSunk(sector);
  return sector.marks.map((mark, index) => {
    if (mark !== 'hit') return mark;
    const ship = sector.shipAt(squareAt(index, sector.size));
    if (ship) return ship.isSunk ? 'wreck' : 'hit';
    return sunk.has(index) ? 'wreckage' : 'hit';
  });
}
