import type { LayoutRules } from '../rules/rules';
import type { Placement } from './placement';

/**
 * Which squares are taken, as one bit mask a row, because dealing tests tens of thousands of
 * placements.
 *
 * Where ships may not touch, each is padded by one square to its right and below, on a grid one
 * square larger. Padded ships overlap exactly when the real ones touch, so both kinds of rules
 * become the same packing problem.
 */
export class Occupancy {
  /** The side of the padded grid. */
  readonly side: number;
  private readonly padding: number;
  private readonly rows: Uint16Array;

  constructor({ size, contact }: LayoutRules) {
    this.padding = contact === 'forbidden' ? 1 : 0;
    this.side = size + this.padding;
    this.rows = new Uint16Array(this.side);
  }

  /** How many squares of the padded grid a ship takes. */
  area(length: number): number {
    return (length + this.padding) * (1 + this.padding);
  }

  isTaken(row: number, col: number): boolean {
    return (((this.rows[row] ?? 0) >> col) & 1) === 1;
  }

  fits({ row, col, direction }: Placement, length: number): boolean {
    const width = (direction === 'across' ? length : 1) + this.padding;
    const bottom = row + (direction === 'across' ? 1 : length) + this.padding;
    if (col + width > this.side || bottom > this.side) return false;
    const mask = ((1 << width) - 1) << col;
    for (let line = row; line < bottom; line++) {
      if ((this.rows[line] ?? 0) & mask) return false;
    }
    return true;
  }

  /** Takes the squares of a ship that fits, or frees those of one that was taken. */
  toggle({ row, col, direction }: Placement, length: number): void {
    const width = (direction === 'across' ? length : 1) + this.padding;
    const bottom = row + (direction === 'across' ? 1 : length) + this.padding;
    const mask = ((1 << width) - 1) << col;
    for (let line = row; line < bottom; line++) this.rows[line] = (this.rows[line] ?? 0) ^ mask;
  }

  clear(): void {
    this.rows.fill(0);
  }
}
