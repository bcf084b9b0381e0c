import { computed, Directive, input } from '@angular/core';
import type { Placement } from '@battleship/engine';

/** Lays an element inside a board over the squares that a ship takes. */
@Directive({ selector: '[bsBerth]', host: { '[style]': 'style()' } })
export class ShipBerth {
  readonly bsBerth = input.required<Placement>();
  readonly bsBerthLength = input.required<number>();

  protected readonly style = computed(() => {
    const { row, col, direction } = this.bsBerth();
    const squares = (count: number): string => `calc(100% / var(--size) * ${count})`;
    return {
      position: 'absolute',
      top: squares(row),
      left: squares(col),
      width: squares(direction === 'across' ? this.bsBerthLength() : 1),
      height: squares(direction === 'down' ? this.bsBerthLength() : 1),
    };
  });
}
