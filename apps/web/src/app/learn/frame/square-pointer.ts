import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Square } from '@battleship/engine';
import { ShipPosition } from '@battleship/ui';

/** Rings over squares of a board. The coach's words name them too, for those who cannot see them. */
@Component({
  selector: 'bs-square-pointer',
  imports: [ShipPosition],
  template: `
    @for (square of squares(); track square.row + ':' + square.col) {
      <div
        data-testid="pointer"
        [bsPosition]="{ row: square.row, col: square.col, direction: 'across' }"
        [bsPositionLength]="1"
      ></div>
    }
  `,
  styles: `
    :host {
      pointer-events: none;
    }
    div::after {
      content: '';
      position: absolute;
      inset: 12%;
      border: max(3px, 0.9cqmin) solid var(--accent-line);
      border-radius: 50%;
      background: var(--accent-wash);
      box-shadow: 0 0 0 2px var(--page);
      animation: close-in 550ms ease-out;
    }
    @keyframes close-in {
      from {
        opacity: 0;
        scale: 1.3;
      }
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SquarePointer {
  readonly squares = input.required<readonly Square[]>();
}
