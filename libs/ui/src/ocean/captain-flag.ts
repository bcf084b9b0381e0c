import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Seat } from '@battleship/engine';
import { colourName, colourOf } from './colours';

/** A cross, a saltire, a band, a disc, a chequer and a chevron, so that colour is never the only sign. */
const EMBLEMS = [
  'M12 0h6v7h12v6H18v7h-6v-7H0V7h12z',
  'M0 0h5l10 6.7L25 0h5v3.3L20 10l10 6.7V20h-5l-10-6.7L5 20H0v-3.3L10 10 0 3.3z',
  'M0 7h30v6H0z',
  'M15 4a6 6 0 1 0 0 12a6 6 0 1 0 0-12z',
  'M0 0h15v20h15V10H0z',
  'M0 0l16 10L0 20z',
];

@Component({
  selector: 'bs-flag',
  template: `
    <svg viewBox="0 0 30 20" role="img" [attr.aria-label]="name()">
      <rect width="30" height="20" [style.fill]="colour()" />
      <path [attr.d]="emblem()" />
    </svg>
  `,
  styles: `
    :host {
      display: inline-block;
      flex: none;
      width: 1.5em;
      height: 1em;
    }
    svg {
      display: block;
      border-radius: 2px;
      box-shadow: 0 0 0 1px var(--border-strong);
    }
    path {
      fill: var(--flag-charge);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CaptainFlag {
  readonly seat = input.required<Seat>();

  protected readonly name = computed(() => colourName(this.seat()));
  protected readonly colour = computed(() => colourOf(this.seat()));
  protected readonly emblem = computed(() => EMBLEMS[this.seat()]);
}
