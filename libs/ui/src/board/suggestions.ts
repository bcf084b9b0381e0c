import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Square } from '@battleship/engine';
import { ShipPosition } from './ship-position';

/** A square that an ally would fire at. */
export interface Suggested {
  readonly square: Square;
  /** Any CSS colour. */
  readonly colour: string;
  /** The ally's name. */
  readonly by: string;
}

/** A pennant on each suggested square. */
@Component({
  selector: 'bs-suggestions',
  imports: [ShipPosition],
  template: `
    @for (each of suggestions(); track $index) {
      <div
        data-testid="suggestion"
        [bsPosition]="{ row: each.square.row, col: each.square.col, direction: 'across' }"
        [bsPositionLength]="1"
      >
        <svg viewBox="0 0 100 100" [style.color]="each.colour">
          <path class="edge" d="M30 86V14L82 35 30 56" />
          <path d="M30 86V14L82 35 30 56" />
        </svg>
      </div>
    }
  `,
  styles: `
    :host {
      pointer-events: none;
    }
    svg {
      display: block;
      fill: currentColor;
      stroke: currentColor;
      stroke-width: 6;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    .edge {
      stroke: var(--flag-charge);
      stroke-width: 14;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Suggestions {
  readonly suggestions = input.required<readonly Suggested[]>();
}
