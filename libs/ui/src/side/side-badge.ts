import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { drawSide, SIDE_PAINT } from '@battleship/art';
import type { Side } from '@battleship/engine';
import { sideName } from '@battleship/words';

/** The colour of a party's side. It is the same in every theme, and `--flag-charge` reads on it. */
export function sideColour(side: Side): string {
  return SIDE_PAINT[side] ?? 'currentcolor';
}

/** A side's shield, 1.3 em square unless `--badge` says otherwise. Beside its name, give it `aria-hidden`. */
@Component({
  selector: 'bs-side-badge',
  template: `
    <svg viewBox="0 0 60 60" role="img" [attr.aria-label]="name()">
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
      width: var(--badge, 1.3em);
      height: var(--badge, 1.3em);
      vertical-align: middle;
    }
    svg {
      display: block;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SideBadge {
  readonly side = input.required<Side>();

  protected readonly name = computed(() => sideName(this.side()));
  protected readonly drawing = computed(() => drawSide(this.side()));
}
