import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Finding } from '../weapons/findings';
import type { DrawnMark } from './drawn-marks';

/** What is drawn on one square. Marks differ by shape as well as by colour. */
@Component({
  selector: 'bs-mark',
  template: `
    @switch (mark()) {
      @case ('hit') {
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          <path
            class="flame"
            d="M1-39C5-25 15-20 16-8C19-11 21-15 21-20C29-9 29 2 26 11C22 23 12 29 0 29C-15 29-26 19-26 4C-26-5-21-12-17-17C-16-12-14-9-11-7C-13-19-8-31 1-39z"
          />
          <path
            class="core"
            d="M1-9C4 0 13 5 13 14C13 22 7 26 0 26C-7 26-13 22-13 14C-13 10-11 7-8 4C-7 7-6 8-4 9C-5 2-3-4 1-9z"
          />
        </svg>
      }
      @case ('wreckage') {
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          <path
            class="wreckage"
            d="M-36-6-6-30 0-16 10-18 4-4-24 14zM2 12 16 6 16-4 36 6 24 32zM-24 26-10 20-6 32z"
          />
        </svg>
      }
      @case ('free') {
        <svg viewBox="-50 -50 100 100" aria-hidden="true"><circle class="free" r="5" /></svg>
      }
      @case ('clear') {
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          <path class="clear" d="M-21 0q7-9 14 0t14 0t14 0" />
        </svg>
      }
      @case ('contact') {
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          <path class="contact" d="M0-13 13 0 0 13-13 0z" />
        </svg>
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
    :host(.hit) {
      background: radial-gradient(closest-side, var(--hit-glow) 35%, transparent);
    }
    :host(.slick) {
      background: radial-gradient(closest-side, rgb(0 0 0 / 26%) 50%, transparent);
    }
    .wreckage {
      fill: var(--wreck);
      stroke: var(--wreck-line);
      stroke-width: 4;
      stroke-linejoin: round;
    }
    .flame {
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
    .clear {
      fill: none;
      stroke: var(--miss-dot);
      stroke-width: 5;
      stroke-linecap: round;
      opacity: 0.75;
    }
    .contact {
      fill: var(--good);
    }
    .aim {
      fill: none;
      stroke: var(--accent-line);
      stroke-width: 6;
      stroke-linecap: round;
    }
    /* On a small map a ring would blur, so a miss is a dot, and a flame fills its square. */
    @container board (width < 180px) or (height < 180px) {
      :host(.miss) {
        background: radial-gradient(
          closest-side,
          var(--miss-dot) calc(42% - 0.5px),
          transparent calc(42% + 0.5px)
        );
      }
      .flame,
      .core {
        transform: scale(1.45) translateY(3px);
      }
    }
  `,
  host: {
    '[class.miss]': 'mark() === "miss"',
    '[class.hit]': 'mark() === "hit"',
    '[class.slick]': 'mark() === "wreckage"',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SquareMark {
  readonly mark = input.required<DrawnMark | Finding | 'aim'>();
}
