import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { Seat } from '@battleship/engine';
import { Face, SeatColour } from '@battleship/ui';
import { Party } from './party';

/** A party captain's face, with their seat's colour as a buoy at its corner. */
@Component({
  selector: 'bs-seat-face',
  imports: [Face, SeatColour],
  template: '<bs-face [of]="face()" /><bs-seat-colour [seat]="seat()" />',
  styles: `
    :host {
      position: relative;
      display: inline-flex;
      flex: none;
      padding-right: calc(var(--face, 1.5em) * 0.18);
    }
    bs-seat-colour {
      position: absolute;
      right: 0;
      bottom: 0;
      width: calc(var(--face, 1.5em) * var(--buoy, 0.5));
      height: calc(var(--face, 1.5em) * var(--buoy, 0.5));
      border-radius: 50%;
      outline: max(2px, 0.1em) solid var(--surface);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SeatFace {
  readonly seat = input.required<Seat>();
  /** Shows whose the seat was then. */
  readonly version = input(Infinity);

  private readonly party = inject(Party);
  protected readonly face = computed(() => this.party.who.of(this.seat(), this.version()).face);
}
