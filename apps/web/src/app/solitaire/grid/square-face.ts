import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Mark, Shape } from '@battleship/solitaire/plain';

export type Side = 'up' | 'down' | 'left' | 'right';

/** One square as it is drawn: fog, water or a piece of a ship. It fills its host. */
@Component({
  selector: 'bs-square-face',
  template: `
    @if (mark() === 'ship') {
      <span [attr.data-shape]="shape() ?? 'unsure'" [class]="joins().join(' ')"></span>
    } @else if (mark() === 'water') {
      <svg viewBox="0 0 20 20"><path d="M5 10q1.25-1.7 2.5 0t2.5 0 2.5 0 2.5 0" /></svg>
    }
  `,
  styleUrl: './square-face.css',
  host: {
    'aria-hidden': 'true',
    '[class.unknown]': 'mark() === "unknown"',
    '[class.given]': 'isGiven()',
    '[class.clashing]': 'isClashing()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SquareFace {
  readonly mark = input.required<Mark>();
  readonly shape = input<Shape | null>(null);
  /** The sides on which another ship square lies. */
  readonly joins = input<readonly Side[]>([]);
  readonly isGiven = input(false);
  readonly isClashing = input(false);
}
