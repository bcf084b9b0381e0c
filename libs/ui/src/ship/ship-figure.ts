import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Direction, ShipClass } from '@battleship/engine';
import { silhouetteOf } from '@battleship/art';

/** A ship's silhouette, as large as its host. `--hull`, `--deck` and `--ship-line` colour it. */
@Component({
  selector: 'bs-ship',
  template: `
    <svg [attr.viewBox]="viewBox()" aria-hidden="true">
      <g [attr.transform]="direction() === 'down' ? 'translate(100) rotate(90)' : null">
        <path class="hull" [attr.d]="silhouette().hull" />
        <path class="deck" [attr.d]="silhouette().deck" />
        <path [attr.d]="silhouette().lines" />
      </g>
    </svg>
  `,
  styles: `
    :host {
      display: block;
    }
    :host(.wreck) {
      --hull: var(--wreck);
      --deck: var(--wreck);
      --ship-line: var(--wreck-line);
    }
    svg {
      display: block;
      width: 100%;
      height: 100%;
    }
    path {
      fill: none;
      stroke: var(--ship-line);
      stroke-width: 3;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    .hull {
      fill: var(--hull);
    }
    .deck {
      fill: var(--deck);
    }
  `,
  host: { '[class.wreck]': 'wreck()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShipFigure {
  readonly ship = input.required<ShipClass>();
  readonly direction = input<Direction>('across');
  readonly wreck = input(false);

  protected readonly silhouette = computed(() => silhouetteOf(this.ship()));
  protected readonly viewBox = computed(() => {
    const span = this.ship().length * 100;
    return this.direction() === 'across' ? `0 0 ${span} 100` : `0 0 100 ${span}`;
  });
}
