import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { LastShip } from '@battleship/ai';
import { ShipPosition } from '@battleship/ui';

/** How many of a ship's places cover each square. A screen reader has the board's chances. */
@Component({
  selector: 'bs-place-counts',
  imports: [ShipPosition],
  template: `
    @for (each of counts(); track $index) {
      <div [bsPosition]="each.at" [bsPositionLength]="1">
        <span class="figures" data-testid="place-count">{{ each.count }}</span>
      </div>
    }
  `,
  styles: `
    :host {
      pointer-events: none;
    }
    div {
      display: grid;
      place-items: center;
    }
    span {
      z-index: 1;
      width: 1.5em;
      border-radius: 50%;
      background: var(--surface);
      font-size: calc(32cqmin / var(--size));
      font-weight: 700;
      line-height: 1.5;
      text-align: center;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlaceCounts {
  readonly of = input.required<LastShip | null>();

  protected readonly counts = computed(() => {
    const quarry = this.of();
    // A 0 would look like the mark of a miss.
    return quarry?.sector
      .openSquares()
      .map((square) => ({
        at: { ...square, direction: 'across' as const },
        count: quarry.placesOver(square),
      }))
      .filter(({ count }) => count > 0);
  });
}
