import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Mark } from '@battleship/engine';

/** What is drawn on one square. Marks differ by shape as well as by colour. */
@Component({
  selector: 'bs-mark',
  template: `
    @switch (mark()) {
      @case ('hit') {
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          <path
            class="hit"
            d="M0-36 8-17 25-27 19-8 37-2 19 8 27 27 7 19-1 37-9 18-27 25-19 7-36-2-18-9-25-27-7-18z"
          />
          <circle class="core" r="8" />
        </svg>
      }
      @case ('free') {
        <svg viewBox="-50 -50 100 100" aria-hidden="true"><circle class="free" r="5" /></svg>
      }
      @case ('aim') {
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          <circle class="aim" r="25" />
          <path class="aim" d="M0-42v28M0 42v-28M-42 0h28M42 0h-28" />
        </svg>
      }
    }
  `,
  styles: `
    :host,
    svg {
      display: block;
      width: 100%;
      height: 100%;
      overflow: visible;
    }
    /* Most marks are misses, and an SVG for each slows every frame. The half pixels smooth the edges. */
    :host(.miss) {
      background: radial-gradient(
        closest-side,
        transparent calc(15% - 0.5px),
        var(--miss-edge) calc(15% + 0.5px) calc(21% - 0.5px),
        var(--miss) calc(21% + 0.5px) calc(35% - 0.5px),
        var(--miss-edge) calc(35% + 0.5px) calc(41% - 0.5px),
        transparent calc(41% + 0.5px)
      );
      forced-color-adjust: none;
      print-color-adjust: exact;
    }
    .hit {
      fill: var(--hit);
      stroke: var(--hit-edge);
      stroke-width: 3;
      stroke-linejoin: round;
    }
    .core {
      fill: var(--hit-core);
    }
    .free {
      fill: var(--text-quiet);
      opacity: 0.6;
    }
    .aim {
      fill: none;
      stroke: var(--accent-line);
      stroke-width: 6;
      stroke-linecap: round;
    }
  `,
  host: { '[class.miss]': 'mark() === "miss"' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SquareMark {
  readonly mark = input.required<Mark | 'aim'>();
}
