import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { drawFace, type Somebody } from '@battleship/art';

/**
 * A player's flag or an AI's portrait, in a square of 1.5 em unless `--face` says otherwise.
 * It always stands beside a name, so a screen reader passes over it.
 */
@Component({
  selector: 'bs-face',
  template: `
    <svg viewBox="0 0 60 60">
      @for (shape of drawing(); track $index) {
        <path
          [attr.d]="shape.d"
          [attr.fill]="shape.fill ?? 'none'"
          [attr.stroke]="shape.stroke"
          [attr.stroke-width]="shape.width"
        />
      }
    </svg>
  `,
  styles: `
    :host {
      display: inline-block;
      flex: none;
      width: var(--face, 1.5em);
      height: var(--face, 1.5em);
      vertical-align: middle;
    }
    svg {
      display: block;
      overflow: visible;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Face {
  readonly of = input.required<Somebody>();
  protected readonly drawing = computed(() => drawFace(this.of()));
}
