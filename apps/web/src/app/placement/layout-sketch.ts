import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { KeptLayout } from '@battleship/contracts';

/** In squares, between a hull and the edge of its own. */
const MARGIN = 0.14;

/** A layout at the size of a stamp, to know it by. */
@Component({
  selector: 'bs-layout-sketch',
  template: `
    <svg [attr.viewBox]="viewBox()">
      @for (hull of hulls(); track $index) {
        <rect
          rx="0.36"
          [attr.x]="hull.x"
          [attr.y]="hull.y"
          [attr.width]="hull.width"
          [attr.height]="hull.height"
        />
      }
    </svg>
  `,
  styles: `
    :host {
      flex: none;
      width: var(--sketch, 64px);
      height: var(--sketch, 64px);
      padding: 2px;
      border: 1px solid var(--board-edge);
      border-radius: 4px;
      background: var(--water);
    }
    svg {
      display: block;
      fill: var(--text-quiet);
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LayoutSketch {
  readonly of = input.required<KeptLayout>();

  protected readonly viewBox = computed(() => [0, 0, this.of().size, this.of().size].join(' '));
  protected readonly hulls = computed(() =>
    this.of().layout.map(({ row, col, direction }, index) => {
      const length = this.of().lengths[index] ?? 1;
      return {
        x: col + MARGIN,
        y: row + MARGIN,
        width: (direction === 'across' ? length : 1) - 2 * MARGIN,
        height: (direction === 'down' ? length : 1) - 2 * MARGIN,
      };
    }),
  );
}
