import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Shot } from './shellfire';
import { ShipPosition } from './ship-position';

/**
 * Shells on their way to a board's squares, and the splash or blast where each lands. It stays on the
 * board between shots: Angular would take its styles away with it, and restyle the page at every shot.
 */
@Component({
  selector: 'bs-shells',
  imports: [ShipPosition],
  template: `
    @for (shot of shots(); track shot.impact) {
      @let square = shot.impact.square;
      <div
        class="shell"
        [class.struck]="shot.impact.result !== 'miss'"
        [class.sunk]="shot.impact.result === 'sunk'"
        [attr.data-weapon]="shot.weapon"
        [style.--lands]="shot.flightMs + 'ms'"
        [style.--heading]="shot.heading + 'rad'"
        [style.--range]="shot.range"
        [bsPosition]="{ row: square.row, col: square.col, direction: 'across' }"
        [bsPositionLength]="1"
      ></div>
    }
  `,
  styles: `
    .shell {
      z-index: 1;
      pointer-events: none;
    }
    .shell::before,
    .shell::after {
      content: '';
      position: absolute;
      inset: 0;
      opacity: 0;
    }
    /* It points right, with its tracer behind it, until it is turned to its heading. */
    .shell::before {
      background:
        radial-gradient(closest-side, #fffbe8 20%, var(--hit) 30%, transparent 42%) right / 50% 100%
          no-repeat,
        radial-gradient(100% 9% at right, var(--hit-core), var(--hit) 45%, transparent) left / 75%
          100% no-repeat;
      left: -100%;
      transform-origin: 75% 50%;
      animation: fly 260ms calc(var(--lands) - 260ms) linear;
    }
    .shell::after {
      border-radius: 50%;
      background: radial-gradient(
        closest-side,
        var(--miss) 15%,
        transparent 45% 70%,
        var(--miss) 88%,
        transparent
      );
      /* A late landing bursts faster, so that all motion is over within 600 ms. */
      animation: burst min(300ms, 590ms - var(--lands)) var(--lands) ease-out;
    }
    .struck::after {
      background: radial-gradient(
        closest-side,
        #fffbe8 15%,
        var(--hit-core) 40%,
        var(--hit) 65%,
        transparent
      );
    }
    .sunk {
      --reach: 3.2;
    }
    /* A bomb falls away from the eye, a strafe's tracer is short and flat, and a torpedo fires no shell. */
    [data-weapon='airstrike']::before {
      left: 0;
      background: radial-gradient(closest-side, #10161d 34%, var(--deck) 38% 44%, transparent 48%);
      transform-origin: center;
      animation: fall 160ms calc(var(--lands) - 160ms) ease-in;
    }
    [data-weapon='strafe']::before {
      animation: trace 50ms calc(var(--lands) - 150ms) 3 linear;
    }
    [data-weapon='torpedo']::before {
      content: none;
    }
    [data-weapon='torpedo']:not(.struck) {
      --reach: 1.1;
    }
    [data-weapon='torpedo'].struck {
      --reach: 3.2;
    }
    @keyframes fall {
      from {
        transform: translateY(-90%) scale(1.3);
      }
      20%,
      to {
        opacity: 1;
      }
      to {
        transform: scale(0.5);
      }
    }
    @keyframes trace {
      from {
        opacity: 1;
        transform: rotate(var(--heading)) translateX(-90%) scaleY(0.7);
      }
      to {
        opacity: 1;
        transform: rotate(var(--heading)) scaleY(0.7);
      }
    }
    @keyframes fly {
      from {
        transform: rotate(var(--heading)) translateX(calc(var(--range) * -50%));
      }
      15%,
      to {
        opacity: 1;
      }
      50% {
        transform: rotate(var(--heading)) translateX(calc(var(--range) * -22%)) scale(1.9);
      }
      to {
        transform: rotate(var(--heading)) scale(0.9);
      }
    }
    @keyframes burst {
      from {
        transform: scale(0.6);
      }
      from,
      40% {
        opacity: 1;
      }
      to {
        transform: scale(var(--reach, 1.9));
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Shells {
  readonly shots = input.required<readonly Shot[]>();
}
