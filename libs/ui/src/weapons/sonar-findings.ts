import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { squareAt, squareIndex, type Sector, type Square } from '@battleship/engine';
import { ShipPosition } from '../board/ship-position';
import { SquareMark } from '../board/square-mark';
import { findingsOf } from './findings';

/** What sonar has found in a sector: a frame round each sounding, and a mark on each square it tells of. */
@Component({
  selector: 'bs-sonar-findings',
  imports: [ShipPosition, SquareMark],
  template: `
    @for (area of areas(); track $index) {
      <div
        class="area"
        data-testid="sounding"
        [attr.data-finding]="area.finding"
        [style.inset]="area.inset"
      ></div>
    }
    @for (spot of spots(); track spot.index) {
      <bs-mark [mark]="spot.finding" [bsPosition]="spot.placement" [bsPositionLength]="1" />
    }
  `,
  styles: `
    :host {
      --line: max(1px, 4cqmin / var(--size));
      position: absolute;
      inset: 0;
      pointer-events: none;
    }
    .area {
      position: absolute;
      margin: var(--line);
      border: var(--line) dotted color-mix(in srgb, var(--text) 55%, transparent);
      border-radius: calc(30cqmin / var(--size));
    }
    [data-finding='contact'] {
      border: calc(var(--line) * 1.5) solid var(--good);
      background: color-mix(in srgb, var(--good) 16%, transparent);
    }
    [data-finding='explained'] {
      border-color: var(--good);
      border-style: dashed;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SonarFindings {
  readonly sector = input.required<Sector>();
  /** Squares that carry another sign, and so go without a mark. */
  readonly covered = input<readonly Square[]>([]);

  protected readonly areas = computed(() => {
    const sector = this.sector();
    const { size } = sector;
    const share = (squares: number): string => `${(100 * Math.max(0, squares)) / size}%`;
    return sector.soundings.map((sounding) => {
      const { row, col } = sounding.square;
      const contact = sector.isUnexplained(sounding) ? 'contact' : 'explained';
      return {
        finding: sounding.contact ? contact : 'clear',
        inset: [row - 1, size - col - 2, size - row - 2, col - 1].map(share).join(' '),
      };
    });
  });
  protected readonly spots = computed(() => {
    const { size } = this.sector();
    const covered = this.covered().map((square) => squareIndex(square, size));
    return [...findingsOf(this.sector())]
      .filter(([index]) => !covered.includes(index))
      .map(([index, finding]) => ({
        index,
        finding,
        placement: { ...squareAt(index, size), direction: 'across' as const },
      }));
  });
}
