import { Chart, type LetteredAxis } from './chart';
import type { Lettering } from './lettering';

/** A party's sectors side by side in seat order, under one set of coordinates. */
export class Ocean {
  /** How many sectors lie in each row of the chart. */
  readonly across: number;
  readonly down: number;

  constructor(
    captains: number,
    private readonly size: number,
    private readonly lettered: LetteredAxis,
    private readonly lettering: Lettering | null = null,
  ) {
    this.down = captains > 3 ? 2 : 1;
    this.across = Math.ceil(captains / this.down);
  }

  /** The coordinates of the sector at this position, counted in seat order from zero. */
  chart(position: number): Chart {
    const origin = {
      row: Math.floor(position / this.across) * this.size,
      col: (position % this.across) * this.size,
    };
    return new Chart(this.size, this.lettered, origin, this.lettering);
  }
}
