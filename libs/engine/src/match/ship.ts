import { sameSquare, type Square } from '../geometry/square';
import { squaresOf, type Placement } from '../layout/placement';
import type { ShipClass } from '../rules/rules';

/** One ship, as far as the viewer knows it: a rival's has no placement until it is shown. */
export class Ship implements ShipClass {
  /** Empty while the ship is hidden. */
  readonly squares: readonly Square[];

  private constructor(
    readonly name: string,
    readonly length: number,
    readonly placement: Placement | null,
    /** How many of its squares are known to be hit. */
    readonly damage: number,
  ) {
    this.squares = placement ? squaresOf(placement, length) : [];
  }

  static hidden({ name, length }: ShipClass): Ship {
    return new Ship(name, length, null, 0);
  }

  get isSunk(): boolean {
    return this.damage === this.length;
  }

  covers(square: Square): boolean {
    return this.squares.some((own) => sameSquare(own, square));
  }

  placedAt(placement: Placement): Ship {
    return new Ship(this.name, this.length, placement, this.damage);
  }

  withDamage(damage: number): Ship {
    return new Ship(this.name, this.length, this.placement, damage);
  }
}
