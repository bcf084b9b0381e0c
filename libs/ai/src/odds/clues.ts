import { squareIndex, type Sector } from '@battleship/engine';
import { readSoundings, type Contact } from './contacts';
import { allSpots, crosses, distance, type Cell, type Spot } from './spot';

/** Ships that the evidence cannot tell apart: those afloat of one length, or a single wreck. */
export interface ShipGroup {
  readonly length: number;
  readonly count: number;
  readonly isSunk: boolean;
  /** Where one could lie without having been hit. */
  readonly spots: readonly Spot[];
}

/** A ship that would account for some hits by lying on this spot. */
export interface Candidate {
  /** An index into `groups`. */
  readonly group: number;
  readonly spot: Spot;
  readonly hits: number;
}

/** A hit on no wreck whose place is known. */
export interface UnresolvedHit {
  readonly cell: Cell;
  /** The candidates that cover it and no earlier hit, so that each is listed once. */
  readonly candidates: readonly Candidate[];
}

/**
 * What a sector's shots say about each ship by itself. A layout fits the evidence exactly when each
 * ship is on one of its spots or candidates, the ships keep their distance, every unresolved hit is
 * covered, and every contact is crossed.
 */
export interface Clues {
  readonly size: number;
  /** The least `distance` between two ships. */
  readonly clearance: 1 | 2;
  /** Not fired at, nor known to be water. */
  readonly isOpen: readonly boolean[];
  /** The sunk ships whose place is known. */
  readonly wrecks: readonly Spot[];
  /** All the other ships. */
  readonly groups: readonly ShipGroup[];
  readonly unresolvedHits: readonly UnresolvedHit[];
  readonly contacts: readonly Contact[];
}

/** For each sunk ship, the runs of hits that its last shot could have completed. */
function readSinkings({ impacts, ships, size }: Sector): (readonly Spot[])[] {
  const hits = new Set<Cell>();
  const sinkings: (readonly Spot[])[] = [];
  for (const { square, result, ship, squares } of impacts) {
    const last = squareIndex(square, size);
    if (result === 'hit') hits.add(last);
    if (result !== 'sunk') continue;
    const possible = squares ? new Set(squares.map((part) => squareIndex(part, size))) : hits;
    sinkings.push(
      allSpots(ships[ship ?? -1]?.length ?? 1, size).filter(
        ({ cells }) =>
          cells.every((cell) => cell === last || possible.has(cell)) && cells.includes(last),
      ),
    );
  }
  return sinkings;
}

/** Placing one wreck can leave another with a single reading. */
function placeWrecks(sector: Sector): { wrecks: Spot[]; unplaced: (readonly Spot[])[] } {
  const wrecks: Spot[] = [];
  let unplaced = readSinkings(sector);
  for (;;) {
    const certain = unplaced.find((readings) => readings.length === 1);
    const wreck = certain?.[0];
    if (!wreck) return { wrecks, unplaced };
    wrecks.push(wreck);
    unplaced = unplaced
      .filter((readings) => readings !== certain)
      .map((readings) => readings.filter((spot) => distance(spot, wreck) > 0));
  }
}

function countAfloat({ ships }: Sector): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { length, isSunk } of ships) {
    if (!isSunk) counts.set(length, (counts.get(length) ?? 0) + 1);
  }
  return counts;
}

/** Reads only what every onlooker knows: the shots, what they and sonar found, and which ships have sunk. */
export function readClues(sector: Sector): Clues {
  const { size, marks, impacts } = sector;
  const clearance = sector.rules.contact === 'forbidden' ? 2 : 1;
  const { wrecks, unplaced } = placeWrecks(sector);
  const { isOpen, contacts } = readSoundings(sector);
  const sunkSquares = new Set(wrecks.flatMap(({ cells }) => cells));
  const cellsThat = (result: string): Cell[] =>
    impacts
      .filter((impact) => impact.result === result)
      .map(({ square }) => squareIndex(square, size))
      .filter((cell) => !sunkSquares.has(cell));
  const plainHits = cellsThat('hit');
  // Sinkings come first, since they have the fewest explanations.
  const unresolvedHits = [...cellsThat('sunk'), ...plainHits].map((cell) => ({
    cell,
    candidates: new Array<Candidate>(),
  }));
  const mayHoldShip = [...isOpen];
  for (const cell of plainHits) mayHoldShip[cell] = true;

  const struck =
    clearance === 2 ? allSpots(1, size).filter(({ cells }) => marks[cells[0] ?? 0] === 'hit') : [];
  const touchesAnother = (spot: Spot): boolean => struck.some((hit) => distance(spot, hit) === 1);

  const groups: ShipGroup[] = [];
  const follow = (spot: Spot, hits: number): void => {
    const hit = unresolvedHits.find(({ cell }) => spot.cells.includes(cell));
    hit?.candidates.push({ group: groups.length, spot, hits });
  };
  for (const readings of unplaced) {
    const length = readings[0]?.cells.length ?? 1;
    for (const spot of readings) if (!touchesAnother(spot)) follow(spot, length);
    groups.push({ length, count: 1, isSunk: true, spots: [] });
  }
  for (const [length, count] of countAfloat(sector)) {
    const spots: Spot[] = [];
    for (const spot of allSpots(length, size)) {
      const hits = hitsUnder(spot, mayHoldShip, isOpen);
      if (hits < 0 || hits === length || touchesAnother(spot)) continue;
      if (hits === 0) spots.push(spot);
      else follow(spot, hits);
    }
    groups.push({ length, count, isSunk: false, spots });
  }
  return { size, clearance, isOpen, wrecks, groups, unresolvedHits, contacts };
}

/** -1 if no ship afloat can be there. */
function hitsUnder(
  spot: Spot,
  mayHoldShip: readonly boolean[],
  isOpen: readonly boolean[],
): number {
  let hits = 0;
  for (const cell of spot.cells) {
    if (!mayHoldShip[cell]) return -1;
    if (!isOpen[cell]) hits++;
  }
  return hits;
}

/** The clues as they would be if shots at these squares had missed. */
export function afterMisses(clues: Clues, misses: readonly Cell[]): Clues {
  const isClear = (spot: Spot): boolean => !crosses(spot, misses);
  return {
    ...clues,
    isOpen: clues.isOpen.map((isOpen, cell) => isOpen && !misses.includes(cell)),
    groups: clues.groups.map((ships) => ({ ...ships, spots: ships.spots.filter(isClear) })),
    unresolvedHits: clues.unresolvedHits.map((hit) => ({
      ...hit,
      candidates: hit.candidates.filter(({ spot }) => isClear(spot)),
    })),
    contacts: clues.contacts.map((cells) => cells.filter((cell) => !misses.includes(cell))),
  };
}
