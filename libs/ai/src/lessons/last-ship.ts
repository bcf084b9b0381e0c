import {
  allPlacements,
  allSquares,
  sameSquare,
  squaresOf,
  type Placement,
  type Sector,
  type Ship,
  type Square,
} from '@battleship/engine';

/** The one ship that an exercise leaves afloat. With only one, a learner can count its places. */
export class LastShip {
  readonly ship: Ship;
  /** Everywhere that it can still lie. */
  readonly places: readonly Placement[];

  constructor(readonly sector: Sector) {
    const ship = sector.ships.find(({ isSunk }) => !isSunk);
    if (!ship || sector.shipsAfloat > 1) throw new RangeError('One ship must be afloat.');
    const isItsHit = (square: Square): boolean =>
      sector.markAt(square) === 'hit' && !sector.shipAt(square)?.isSunk;
    const damage = allSquares(sector.size).filter(isItsHit).length;
    this.ship = ship;
    this.places = allPlacements(ship.length, sector.size).filter((place) => {
      const squares = squaresOf(place, ship.length);
      const open = squares.filter((square) => sector.markAt(square) === 'open');
      return squares.filter(isItsHit).length === damage && open.length + damage === ship.length;
    });
  }

  /** How many of its places a shot here would hit. */
  placesOver(square: Square): number {
    if (this.sector.markAt(square) !== 'open') return 0;
    return this.places.filter((place) =>
      squaresOf(place, this.ship.length).some((part) => sameSquare(part, square)),
    ).length;
  }

  /** For each square, in reading order. */
  get chances(): number[] {
    return allSquares(this.sector.size).map(
      (square) => this.placesOver(square) / this.places.length,
    );
  }
}
