import { ChangeDetectionStrategy, Component, computed, input, untracked } from '@angular/core';
import type { Impact, Square } from '@battleship/engine';

/** A shell that flies to the square on which this lies, and the splash or blast where it lands. */
@Component({
  selector: 'bs-shell',
  template: '',
  styles: `
    :host {
      z-index: 1;
      pointer-events: none;
    }
    :host::before,
    :host::after {
      content: '';
      position: absolute;
      inset: 0;
      opacity: 0;
    }
    /* It points right, with its tracer behind it, until it is turned to its heading. */
    :host::before {
      background:
        radial-gradient(closest-side, #fffbe8 20%, var(--hit) 30%, transparent 42%) right / 50% 100%
          no-repeat,
        radial-gradient(100% 9% at right, var(--hit-core), var(--hit) 45%, transparent) left / 75%
          100% no-repeat;
      left: -100%;
      transform-origin: 75% 50%;
      animation: fly 260ms linear;
    }
    :host::after {
      border-radius: 50%;
      background: radial-gradient(
        closest-side,
        var(--miss) 15%,
        transparent 45% 70%,
        var(--miss) 88%,
        transparent
      );
      animation: burst 300ms 260ms ease-out;
    }
    :host(.struck)::after {
      background: radial-gradient(
        closest-side,
        #fffbe8 15%,
        var(--hit-core) 40%,
        var(--hit) 65%,
        transparent
      );
    }
    :host(.sunk) {
      --reach: 3.2;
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
  host: {
    '[class.struck]': 'impact().result !== "miss"',
    '[class.sunk]': 'impact().result === "sunk"',
    '[style.--heading]': 'course().heading + "rad"',
    '[style.--range]': 'course().range',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Shell {
  readonly impact = input.required<Impact>();
  /** Where the gun is, in the board's own rows and columns. It may be off the board. */
  readonly from = input.required<Square>();

  /** It is set once: the gun may change while the shell is in the air. */
  protected readonly course = computed(() => {
    const [from, to] = [untracked(this.from), this.impact().square];
    const [down, across] = [to.row - from.row, to.col - from.col];
    return { heading: Math.atan2(down, across), range: Math.hypot(down, across) };
  });
}
