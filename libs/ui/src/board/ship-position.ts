import { computed, Directive, input } from '@angular/core';
import type { Placement } from '@battleship/engine';

/** Lays an element inside a board over the squares that a ship takes. */
@Directive({ selector: '[bsPosition]', host: { '[style]': 'style()' } })
export class ShipPosition {
  readonly bsPosition = input.required<Placement>();
  readonly bsPositionLength = input.required<number>();

  protected readonly style = computed(() => {
    const { row, col, direction } = this.bsPosition();
    const squares = (count: number): string => `calc(100% / var(--size) * ${count})`;
    return {
      position: 'absolute',
      top: squares(row),
      left: squares(col),
      width: squares(direction === 'across' ? this.bsPositionLength() : 1),
      height: squares(direction === 'down' ? this.bsPositionLength() : 1),
    };
  });
}
