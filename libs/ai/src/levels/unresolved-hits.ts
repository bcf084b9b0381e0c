import {
  along,
  DIRECTIONS,
  sameSquare,
  squaresOf,
  type Impact,
  type Sector,
  type Square,
} from '@battleship/engine';

/** The runs of hits, all made by the time of this sinking, in which the sunk ship could have lain. */
function possibleWrecks(sector: Sector, sinking: Impact): (readonly Square[])[] {
  if (sinking.squares) return [sinking.squares];
  const length = sector.ships[sinking.ship ?? -1]?.length ?? 1;
  const earlierHits = sector.impacts
    .slice(0, sector.impacts.indexOf(sinking))
    .filter(({ result }) => result === 'hit')
    .map(({ square }) => square);
  const wasHit = (square: Square): boolean =>
    [sinking.square, ...earlierHits].some((hit) => sameSquare(hit, square));
  return DIRECTIONS.flatMap((direction) =>
    Array.from({ length }, (_, back) => ({
      ...along({ ...sinking.square, direction }, -back),
      direction,
    })),
  )
    .map((placement) => squaresOf(placement, length))
    .filter((squares) => squares.every(wasHit));
}

/**
 * The hits that may belong to a ship still afloat.
 *
 * Where a sinking tells only the ship's name, a hit counts as part of the wreck only if every
 * reading of the evidence agrees. Once the wrecks explain all the hits, none is unresolved.
 */
export function unresolvedHits(sector: Sector): Square[] {
  const hits = sector.impacts.filter(({ result }) => result !== 'miss');
  const sunkSquares = sector.ships.reduce((sum, ship) => sum + (ship.isSunk ? ship.length : 0), 0);
  if (hits.length === sunkSquares) return [];
  const wrecks = hits
    .filter(({ result }) => result === 'sunk')
    .map((sinking) => possibleWrecks(sector, sinking));
  return hits
    .map(({ square }) => square)
    .filter(
      (square) =>
        !wrecks.some((readings) =>
          readings.every((wreck) => wreck.some((part) => sameSquare(part, square))),
        ),
    );
}

/** The open squares that could hold a ship. Where ships may not touch, no hit's corner can. */
export function worthwhileSquares(sector: Sector): Square[] {
  const isCornerOfHit = ({ row, col }: Square): boolean =>
    [-1, 1].some((down) =>
      [-1, 1].some((across) => sector.markAt({ row: row + down, col: col + across }) === 'hit'),
    );
  return sector
    .possibleSquares()
    .filter((square) => sector.rules.contact === 'allowed' || !isCornerOfHit(square));
}

/** Those of these squares that lie in a sonar contact which no hit has explained. */
export function inContact(sector: Sector, squares: readonly Square[]): Square[] {
  return squares.filter((square) => sector.isInContact(square));
}

/** Whether there is a hit or a contact to follow up. */
export function hasLead(sector: Sector): boolean {
  return sector.contacts().length > 0 || unresolvedHits(sector).length > 0;
}
