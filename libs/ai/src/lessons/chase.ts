import type { Sector, Square } from '@battleship/engine';
import { drawnSector, squaresDrawnAs, type Drawing } from './drawn-sector';
import { LastShip } from './last-ship';

/**
 * A search with no luck in it: the ship is hit only once it has nowhere else to be. There are as
 * many shots as the drawing has `+` signs, which are one way to do it.
 */
export class Chase {
  private constructor(
    readonly quarry: LastShip,
    readonly pattern: readonly Square[],
    readonly shotsLeft: number,
    private readonly isFound: boolean,
  ) {}

  static of(drawing: Drawing): Chase {
    const pattern = squaresDrawnAs('+', drawing.picture);
    return new Chase(new LastShip(drawnSector(drawing)), pattern, pattern.length, false);
  }

  get outcome(): 'found' | 'escaped' | null {
    if (this.isFound) return 'found';
    return this.shotsLeft === 0 ? 'escaped' : null;
  }

  /** Once it is over, the ship is shown in a place that it has left. */
  get sector(): Sector {
    const { sector, ship, places } = this.quarry;
    if (!this.outcome) return sector;
    return sector.withLayout(sector.ships.map((each) => (each === ship && places[0]) || null));
  }

  /** A shot that cannot be fired changes nothing. */
  fire(square: Square): Chase {
    const { sector, places } = this.quarry;
    if (this.outcome || sector.markAt(square) !== 'open') return this;
    const isFound = this.quarry.placesOver(square) === places.length;
    const after = sector.withImpact({ square, result: isFound ? 'hit' : 'miss' });
    return new Chase(new LastShip(after), this.pattern, this.shotsLeft - 1, isFound);
  }
}
