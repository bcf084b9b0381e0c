import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Seat } from '@battleship/engine';
import { colourName, colourOf } from './colours';

/** A cross, a saltire, a band, a disc, a chequer and a chevron, so that colour is never the only sign. */
const EMBLEMS = [
  'M13 0h4v8h8v4h-8v8h-4v-8H5V8h8z',
  'M5 2.5 7.5 0 25 17.5 22.5 20zM22.5 0 25 2.5 7.5 20 5 17.5z',
  'M0 7h30v6H0z',
  'M15 5a5 5 0 1 0 0 10a5 5 0 1 0 0-10z',
  'M0 0h15v20h15V10H0z',
  'M0 0l16 10L0 20z',
];

/** A party captain's colour, as a buoy. It is round so as not to be taken for their flag. */
@Component({
  selector: 'bs-seat-colour',
  template: `
    <svg viewBox="5 0 20 20" role="img" [attr.aria-label]="name()">
      <rect width="30" height="20" [style.fill]="colour()" />
      <path [attr.d]="emblem()" />
    </svg>
  `,
  styles: `
    :host {
      display: inline-block;
      flex: none;
      width: 1em;
      height: 1em;
    }
    svg {
      display: block;
      border-radius: 50%;
      box-shadow: 0 0 0 1px var(--border-strong);
    }
    path {
      fill: var(--flag-charge);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SeatColour {
  readonly seat = input.required<Seat>();

  protected readonly name = computed(() => colourName(this.seat()));
  protected readonly colour = computed(() => colourOf(this.seat()));
  protected readonly emblem = computed(() => EMBLEMS[this.seat()]);
}
