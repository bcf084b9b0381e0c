import type { Spot } from './spot';

/**
 * The weighted spots of one hidden ship, arranged to answer in constant time how much of that
 * weight another ship would shut out.
 *
 * The spots that run one way and overlap a given ship all start within a rectangle, so a
 * summed-area table for each direction gives their weight in four look-ups.
 */
export class SpotWeights {
  readonly total: number = 0;
  private readonly side: number;
  private readonly length: number;
  /** The table of spots that run across, followed by that of those that run down. */
  private readonly sums: Float64Array;

  constructor(
    size: number,
    readonly spots: readonly Spot[],
    readonly weights: readonly number[],
  ) {
    const side = (this.side = size + 1);
    const sums = (this.sums = new Float64Array(2 * side * side));
    this.length = spots[0]?.cells.length ?? 1;
    for (const [index, { top, left, bottom }] of spots.entries()) {
      const weight = weights[index] ?? 0;
      sums[((bottom > top ? side : 0) + top + 1) * side + left + 1] = weight;
      this.total += weight;
    }
    for (let row = 1; row < 2 * side; row++) {
      if (row === side) continue;
      let inRow = 0;
      for (let at = row * side + 1; at < (row + 1) * side; at++) {
        inRow += sums[at] ?? 0;
        sums[at] = inRow + (sums[at - side] ?? 0);
      }
    }
  }

  /** The weight that is left when another ship lies there, and touching it weighs `touch`. */
  leftBy(spot: Spot, touch: number): number {
    const overlapping = touch === 0 ? 0 : this.within(spot, 0);
    const near = touch === 1 ? 0 : this.within(spot, 1);
    const left = this.total - touch * overlapping - (1 - touch) * near;
    return left > this.total * 1e-12 ? left : 0;
  }

  shareLeftBy(spot: Spot, touch: number): number {
    return this.leftBy(spot, touch) / (this.total || 1);
  }

  // This and the next are plain loops, since `map` and `reduce` would box every number.
  sharesLeftBy(spots: readonly Spot[], touch: number): number[] {
    const shares: number[] = [];
    for (const spot of spots) shares.push(this.shareLeftBy(spot, touch));
    return shares;
  }

  /** The weighted mean of a value for each spot. */
  meanOf(values: readonly number[]): number {
    const { weights, total } = this;
    let sum = 0;
    for (let at = 0; at < values.length; at++) sum += (values[at] ?? 0) * (weights[at] ?? 0);
    return sum / (total || 1);
  }

  private within({ top, left, bottom, right }: Spot, margin: number): number {
    const reach = margin + this.length - 1;
    const endRow = Math.min(this.side - 1, bottom + margin + 1);
    const endCol = Math.min(this.side - 1, right + margin + 1);
    return (
      this.rectangle(0, top - margin, left - reach, endRow, endCol) +
      this.rectangle(this.side, top - reach, left - margin, endRow, endCol)
    );
  }

  private rectangle(
    table: number,
    row: number,
    col: number,
    endRow: number,
    endCol: number,
  ): number {
    const { sums, side } = this;
    const above = (table + Math.max(0, row)) * side;
    const below = (table + endRow) * side;
    const start = Math.max(0, col);
    return (
      (sums[below + endCol] ?? 0) -
      (sums[below + start] ?? 0) -
      (sums[above + endCol] ?? 0) +
      (sums[above + start] ?? 0)
    );
  }
}
